import { unwrap } from '../../errors.js';
import { type BoardMove, toUci } from '../../rules/move.js';
import { opposite, type Position, type Variant } from '../../rules/position.js';
import type { Rules } from '../../rules/rules.js';
import { acceptedPairs } from '../illegal-moves.js';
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
    if (listed.length === 0 && rules.definition.hooks?.ending && rules.outcome(position)) return;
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
    const { hooks = {} } = rules.definition;
    const listed = boardMoves(rules, position).map(toUci);
    // These hooks have a say in whether an en passant capture is legal, and so in whether its square is kept.
    const overrules = hooks.restriction || hooks.ending || hooks.isKingAttacked;
    for (const { isLegal: _, ...expected } of createOracle(rules.definition).moves(position)) {
      const uci = toUci(expected.move);
      if (!listed.includes(uci)) continue;
      const { move, piece, captured, castling, enPassant, position: after } = unwrap(rules.describeMove(position, uci));
      if (overrules) expected.position = { ...expected.position, enPassant: after.enPassant };
      ensureSame(uci, { move, piece, captured, castling, enPassant, position: after }, expected);
    }
  },
);

export const singleMoveMatchesList: PositionInvariant = /* @__PURE__ */ ofPositions(
  'play accepts a pair of squares, or a drop, exactly when the move list has it',
  [],
  (rules, position) => {
    const accepted = acceptedPairs(rules, position);
    const listed = rules.legalMoves(position).map(toUci);
    const kinds = rules.definition.hooks?.drops ? Object.keys(rules.definition.pieces) : [];
    for (const to of rules.squares) {
      for (const from of rules.squares) {
        const meant = accepted.get(from + to);
        const played = rules.play(position, { ...meant, from, to });
        if (meant) ensureSame(`Playing ${from + to}`, played, rules.play(position, toUci(meant)));
        if (played._tag === 'Right' ? !meant : meant || played.left.kind !== 'illegal-move') {
          throw new Error(`${from + to} is ${meant ? '' : 'not '}listed, but play says: ${verdictOf(played)}`);
        }
      }
      for (const drop of kinds) {
        const uci = toUci({ drop, to });
        ensureSame(`Accepting ${uci}`, rules.play(position, { drop, to })._tag === 'Right', listed.includes(uci));
      }
    }
  },
);

const verdictOf = (played: ReturnType<Rules['play']>): string =>
  played._tag === 'Left' ? played.left.message : 'legal';

export const answersAgree: PositionInvariant = /* @__PURE__ */ ofPositions(
  'perft, status, outcome, describeMove and the moves per square agree with the move list',
  [],
  (rules, position) => {
    const moves = rules.legalMoves(position);
    const outcome = rules.outcome(position);
    let replies = 0;
    for (const move of moves) {
      const details = unwrap(rules.describeMove(position, move));
      const after = unwrap(rules.play(position, move));
      ensureSame(`The position after ${details.san}`, details.position, after);
      ensureSame(`The outcome of ${details.san}`, details.outcome, rules.outcome(after));
      ensureSame(`The turn after ${details.san}`, after.turn, opposite(position.turn));
      replies += rules.legalMoves(after).length;
    }
    ensureSame('Perft 1 and 2', [rules.perft(position, 1), rules.perft(position, 2)], [moves.length, replies]);
    if (outcome) ensureSame('The status', rules.status(position), outcome.status);
    if (outcome?.status !== 'draw') ensureSame('Having no move', moves.length === 0, outcome !== null);
    const targets = rules.legalTargets(position);
    for (const square of rules.squares) {
      const own = moves.filter((move) => 'from' in move && move.from === square);
      ensureSame(`The moves from ${square}`, rules.legalMoves(position, square), own);
      ensureSame(`The targets from ${square}`, targets[square] ?? [], [...new Set(own.map(({ to }) => to))]);
    }
  },
);

export const winsAreNotRuledOut: PositionInvariant = /* @__PURE__ */ ofPositions(
  'a side that can win within a move is never called unable to win',
  [],
  (rules, position) => {
    for (const move of rules.legalMoves(position)) {
      const winner = unwrap(rules.describeMove(position, move)).outcome?.winner;
      if (winner && rules.isUnwinnable(position, winner)) {
        throw new Error(`isUnwinnable says that ${winner} cannot win, but it does after ${toUci(move)}`);
      }
    }
  },
);
