import type { Rules } from '../../../core/rules/rules.js';
import { unwrap } from '../../../core/values/errors.js';
import { type BoardMove, toUci } from '../../../core/values/move.js';
import type { Position, Variant } from '../../../core/values/position.js';
import { createOracle } from '../oracle/oracle.js';
import { ensureNone, ensureSame, ofPositions, type PositionInvariant } from './invariant.js';

const boardMoves = (rules: Rules, position: Position<Variant>): BoardMove<Variant>[] =>
  rules.legalMoves(position).filter((move) => 'from' in move);

const missingFrom = (list: readonly string[], wanted: readonly string[]): string[] =>
  wanted.filter((item) => !list.includes(item));

export const movesFollowDefinition: PositionInvariant = /* @__PURE__ */ ofPositions(
  'every listed move is one that the definition gives its piece, and is listed once',
  [],
  (rules, position) => {
    const possible = createOracle(rules.definition).moves(position);
    const listed = boardMoves(rules, position).map(toUci);
    ensureNone(
      'No piece moves like this',
      missingFrom(
        possible.map(({ move }) => toUci(move)),
        listed,
      ),
    );
    const all = rules.legalMoves(position).map(toUci);
    ensureNone(
      'Listed twice',
      all.filter((uci, index) => all.indexOf(uci) < index),
    );
  },
);

export const movesMatchOracle: PositionInvariant = /* @__PURE__ */ ofPositions(
  'the moves on the board are exactly those that the naive oracle finds',
  ['isKingAttacked', 'restriction'],
  (rules, position) => {
    const listed = boardMoves(rules, position).map(toUci);
    const { hooks, bareKing } = rules.definition;
    if (listed.length === 0 && (hooks?.ending || bareKing) && rules.outcome(position)) return;
    const found = createOracle(rules.definition).moves(position);
    const legal = found.filter(({ isLegal }) => isLegal).map(({ move }) => toUci(move));
    ensureNone('Legal, but not listed', missingFrom(listed, legal));
    ensureNone('Listed, but not legal', missingFrom(legal, listed));
  },
);

export const kingStaysSafe: PositionInvariant = /* @__PURE__ */ ofPositions(
  "no move leaves the mover's king attacked, and check is reported when the oracle sees it",
  ['isKingAttacked'],
  (rules, position) => {
    const oracle = createOracle(rules.definition);
    const exposing = rules
      .legalMoves(position)
      .filter((move) => oracle.checkers(unwrap(rules.play(position, move)), position.turn).length > 0);
    ensureNone('The king is left attacked by', exposing.map(toUci));
    const checkers = oracle.checkers(position).sort();
    ensureSame('The checkers', rules.checkers(position), checkers);
    const status = rules.status(position);
    if (status === 'active' || status === 'check') ensureSame('Check', status === 'check', checkers.length > 0);
  },
);

export const attacksMatchOracle: PositionInvariant = /* @__PURE__ */ ofPositions(
  'the attackers of every square are those that the naive oracle finds',
  [],
  (rules, position) => {
    const oracle = createOracle(rules.definition);
    for (const square of rules.squares) {
      const expected = oracle.attackers(position, square, position.turn).sort();
      ensureSame(`The attackers of ${square}`, rules.attackers(position, square, position.turn), expected);
    }
  },
);

export const movesDoWhatTheySay: PositionInvariant = /* @__PURE__ */ ofPositions(
  'material, rights and counters change only as the move says',
  ['afterMove'],
  (rules, position) => {
    const { hooks = {}, bareKing } = rules.definition;
    const listed = boardMoves(rules, position).map(toUci);
    // These hooks have a say in whether an en passant capture is legal, and so in whether its square is kept.
    const overrules = hooks.restriction || hooks.ending || hooks.isKingAttacked || bareKing;
    for (const { isLegal: _, ...expected } of createOracle(rules.definition).moves(position)) {
      const uci = toUci(expected.move);
      if (!listed.includes(uci)) continue;
      const { move, piece, captured, castling, enPassant, position: after } = unwrap(rules.describeMove(position, uci));
      if (overrules) expected.position = { ...expected.position, enPassant: after.enPassant };
      ensureSame(uci, { move, piece, captured, castling, enPassant, position: after }, expected);
    }
  },
);
