import { right } from '#either';
import { unwrap } from '../../../core/values/errors.js';
import { toUci } from '../../../core/values/move.js';
import {
  attacksMatchOracle,
  kingStaysSafe,
  movesDoWhatTheySay,
  movesFollowDefinition,
  movesMatchOracle,
} from './against-oracle.js';
import { answersAgree, singleMoveMatchesList, winsAreNotRuledOut } from './agreement.js';
import { ensureSame, ofPositions, type PositionInvariant } from './invariant.js';
import { callsAreIndependent, callsAreReentrant, inputsAreOnlyRead } from './purity.js';
import { refusalsAreTrue } from './refusals.js';

const fenRoundTrips: PositionInvariant = /* @__PURE__ */ ofPositions(
  'a position is read back from its FEN, and passes toPosition unchanged',
  [],
  (rules, position) => {
    const fen = rules.toFen(position);
    ensureSame(`Reading ${fen}`, rules.parseFen(fen), right(position));
    ensureSame('toPosition', rules.toPosition(position), right(position));
    if (!rules.definition.castling?.shuffled) return;
    const shredder = rules.toFen(position, { castling: 'shredder' });
    ensureSame(`Reading ${shredder}`, rules.parseFen(shredder), right(position));
  },
);

const movesRoundTrip: PositionInvariant = /* @__PURE__ */ ofPositions(
  'every legal move is read back from its SAN and from its UCI',
  [],
  (rules, position) => {
    for (const move of rules.legalMoves(position)) {
      const san = unwrap(rules.toSan(position, move));
      ensureSame(`Reading ${san}`, rules.parseSan(position, san), right(move));
      ensureSame(`Reading ${toUci(move)}`, rules.parseUci(position, toUci(move)), right(move));
      ensureSame(`The SAN of ${toUci(move)} in describeMove`, unwrap(rules.describeMove(position, move)).san, san);
    }
  },
);

/** What is true of every position of every variant, by name. */
export const rulesInvariants = {
  movesFollowDefinition,
  movesMatchOracle,
  kingStaysSafe,
  attacksMatchOracle,
  movesDoWhatTheySay,
  singleMoveMatchesList,
  refusalsAreTrue,
  answersAgree,
  winsAreNotRuledOut,
  fenRoundTrips,
  movesRoundTrip,
  inputsAreOnlyRead,
  callsAreIndependent,
  callsAreReentrant,
} as const;
