import { aString } from '../../../core/input/fields.js';
import { checkArgument } from '../../../core/input/options.js';
import type { Rules } from '../../../core/rules/rules.js';
import { opposite } from '../../../core/values/position.js';
import type { Task } from '../engine-actor.js';
import { clockOf } from '../limits.js';
import { toUciLine } from './line.js';

/** A variant's value for the option `UCI_Variant`, as multi-variant engines and their GUIs spell it. */
export const uciVariantName = (rules: Pick<Rules, 'name'>): string => {
  const name = checkArgument('rules.name', rules?.name, aString);
  return name === 'standard' || name === 'chess960' ? 'chess' : name === 'threeCheck' ? '3check' : name.toLowerCase();
};

/** The whole game is sent, so that the engine knows its repetitions. */
export function positionCommand(rules: Rules, { game: { start, history } }: Task, chess960: boolean): string {
  const played = history.map(({ move }) => move);
  const moves = toUciLine(rules, start, played, { chess960 });
  return [`position fen ${rules.toFen(start)}`, ...(moves.length > 0 ? ['moves', ...moves] : [])].join(' ');
}

export function goCommand(rules: Rules, task: Task, chess960: boolean): string {
  const { game } = task;
  const { depth, nodes, moveTime, clock, moves = [] } = task.limits;
  const { turn } = game.position;
  const other = clock && (clockOf(game, opposite(turn)) ?? clock);
  const [white, black] = turn === 'white' ? [clock, other] : [other, clock];
  // Engines read a time of zero as no limit.
  const positive = (time: number | undefined): number | undefined => (time === undefined ? time : Math.max(1, time));
  const limits = Object.entries({
    wtime: positive(white?.timeLeft),
    btime: positive(black?.timeLeft),
    winc: white?.increment,
    binc: black?.increment,
    movestogo: clock?.movesToGo,
    depth,
    nodes,
    movetime: positive(moveTime),
  }).flatMap(([name, value]) => (Number.isFinite(value) ? `${name} ${Math.round(value as number)}` : []));
  const firstMoves = moves.flatMap((move) => toUciLine(rules, game.position, [move], { chess960 }));
  const only = moves.length > 0 ? ['searchmoves', ...firstMoves] : [];
  return ['go', ...(limits.length > 0 ? limits : ['infinite']), ...only].join(' ');
}
