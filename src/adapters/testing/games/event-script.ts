import type { GameEvent } from '../../../core/game/events.js';
import type { Game } from '../../../core/game/game.js';
import type { GameOptions } from '../../../core/game/new-game.js';
import type { TimeControlInput } from '../../../core/game/time-control.js';
import type { Rules } from '../../../core/rules/rules.js';
import { isSamePosition, opposite, type Variant } from '../../../core/values/position.js';
import type { Dice } from '../lines/dice.js';
import { type Line, lineOf } from '../lines/line.js';
import { withoutRuns } from '../lines/shrink-line.js';
import { chooseMove, retreat } from '../lines/wishes.js';

/** How a game is created, and what is sent to it. Any part of a script is a script, since events may be refused. */
export interface Script<V extends Variant> {
  readonly options: GameOptions;
  readonly events: readonly GameEvent<V>[];
}

const TIME_CONTROLS: readonly (TimeControlInput | null)[] = [
  null,
  '3',
  '60+2',
  '2/10+1:3/5:20',
  '2/8',
  { seconds: 20, delay: 2 },
  { seconds: 20, bronstein: 2 },
  { white: '5', black: '600+5' },
];

export const rollOptions = <V extends Variant>(rules: Rules<V>, dice: Dice, { positions }: Line<V>): GameOptions => ({
  fen: rules.toFen(positions[0]!),
  timeControl: dice.pick(TIME_CONTROLS),
  policy: dice.pick(['online', 'fide'] as const),
  autoQueen: dice.oneIn(2),
  waitForPlayers: dice.oneIn(5),
});

/** Milliseconds until the next event. Now and then a player thinks for long, or time runs backwards. */
export const rollPause = (dice: Dice): number => (dice.oneIn(30) ? dice.upTo(32_000) - 2000 : dice.upTo(1500));

/** The line's next move while the game is on it, and otherwise any, with a liking for repetition. */
function rollMove<V extends Variant>(rules: Rules<V>, dice: Dice, game: Game<V>, line: Line<V>): GameEvent<V> {
  const ply = game.history.length;
  const isOnLine = ply < line.moves.length && isSamePosition(game.position, line.positions[ply]!);
  const move = isOnLine ? line.moves[ply] : chooseMove(rules, dice, lineOf(game), dice.oneIn(2) ? [retreat] : []);
  return { type: 'move', move: move ?? 'e4', ...(dice.oneIn(4) && { claimDraw: true }) };
}

const UNSIGNED = ['undo', 'undo', 'undo', 'redo', 'redo', 'start', 'tick', 'join'] as const;
const ASKS = ['offerDraw', 'claimDraw', 'requestTakeback', 'requestTakeback'] as const;
const DRAW_ANSWERS = ['declineDraw', 'declineDraw', 'acceptDraw'] as const;
const TAKEBACK_ANSWERS = ['acceptTakeback', 'acceptTakeback', 'declineTakeback'] as const;
const CONCESSIONS = ['resign', 'forfeit', 'abort'] as const;

/** An event that is likely to make sense in the game, though one in several does not. */
export function rollEvent<V extends Variant>(rules: Rules<V>, dice: Dice, game: Game<V>, line: Line<V>): GameEvent<V> {
  const { drawOffer, takebackRequest } = game;
  const by = dice.oneIn(2) ? 'white' : 'black';
  if (game.status === 'waiting' && !dice.oneIn(3)) return dice.oneIn(2) ? { type: 'join' } : { type: 'join', by };
  if (drawOffer && dice.oneIn(3)) return { type: dice.pick(DRAW_ANSWERS)!, by: opposite(drawOffer) };
  if (takebackRequest && dice.oneIn(2)) return { type: dice.pick(TAKEBACK_ANSWERS)!, by: opposite(takebackRequest) };
  if (game.future.length > 0 && dice.oneIn(3)) return { type: 'redo' };
  const roll = dice.upTo(99);
  if (roll < 68) return rollMove(rules, dice, game, line);
  if (roll < 83) return { type: dice.pick(UNSIGNED)! };
  if (roll < 92) return { type: dice.pick(ASKS)!, by };
  if (roll < 95) return { type: dice.pick([...DRAW_ANSWERS, ...TAKEBACK_ANSWERS])!, by };
  if (roll < 98) return { type: 'move', move: dice.pick(['', 'Zz9', 'O-O', ...rules.squares.slice(0, 3)])!, by };
  return { type: dice.pick(CONCESSIONS)!, by };
}

const without = <A extends object>(value: A, field: keyof A): A => {
  const { [field]: _, ...rest } = value;
  return rest as A;
};

/** Scripts with fewer events, then with fewer options, then with plainer events. */
export function* shrinkScript<V extends Variant>(
  { options, events }: Script<V>,
  mayRestart: boolean,
): Generator<Script<V>> {
  for (let end = 0; end < events.length; end++) yield { options, events: events.slice(0, end) };
  for (const least of [2, 1]) for (const fewer of withoutRuns(events, least)) yield { options, events: fewer };
  for (const name of Object.keys(options) as (keyof GameOptions)[]) {
    if (name !== 'fen' || mayRestart) yield { options: without(options, name), events };
  }
  for (const [index, event] of events.entries()) {
    if ('claimDraw' in event) yield { options, events: events.with(index, without(event, 'claimDraw')) };
  }
}
