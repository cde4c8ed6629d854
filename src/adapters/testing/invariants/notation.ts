import { right } from '#either';
import { unwrap } from '../../../core/values/errors.js';
import { toUci } from '../../../core/values/move.js';
import { ensureSame, ofPositions, type PositionInvariant } from './invariant.js';

export const fenRoundTrips: PositionInvariant = /* @__PURE__ */ ofPositions(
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

export const movesRoundTrip: PositionInvariant = /* @__PURE__ */ ofPositions(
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
