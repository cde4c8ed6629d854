import type { Rules } from '../../../core/rules/rules.js';
import { unwrap } from '../../../core/values/errors.js';
import { toUci } from '../../../core/values/move.js';
import { opposite } from '../../../core/values/position.js';
import { acceptedPairs } from '../illegal-moves.js';
import { ensureSame, ofPositions, type PositionInvariant } from './invariant.js';

const verdictOf = (played: ReturnType<Rules['play']>): string =>
  played._tag === 'Left' ? played.left.message : 'legal';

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
    const moves = rules.legalMoves(position);
    const winners = moves.map((move) => unwrap(rules.describeMove(position, move)).outcome?.winner);
    for (const winner of new Set(winners)) {
      // Games ask the thorough question, which includes the quick one.
      if (winner && rules.isUnwinnable(position, winner, { effort: 'thorough' })) {
        const move = toUci(moves[winners.indexOf(winner)]!);
        throw new Error(`isUnwinnable says that ${winner} cannot win, but it does after ${move}`);
      }
    }
  },
);
