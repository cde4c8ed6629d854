import type { GameSoFar, Limits } from '../../../machines/match/player.js';
import type { SearchClock } from '../../core/engine/options.js';
import { clockOutlook } from '../../core/game/clock.js';
import type { Game } from '../../core/game/game.js';
import { checkOptionNames } from '../../core/input/options.js';
import { quote } from '../../core/values/errors.js';
import type { Color, Variant } from '../../core/values/position.js';

/** The options that every engine takes. With no limit and no clock, a player takes a second and an analyser has no end. */
export interface ThinkingOptions extends Pick<Limits, 'depth' | 'nodes' | 'moveTime' | 'lines'> {
  /** How many milliseconds the engine may be silent, or late, before it counts as hung. Default: 10,000. */
  readonly patience?: number | undefined;
}

/** The least and the most that each numeric option may be. Null for an option that is not a number. */
type Ranges = Readonly<Record<string, readonly [least: number, most: number] | null>>;

const DEFAULT_MOVE_TIME = 1000;
const TIMES = ['moveTime', 'patience'];

/** Throws a `TypeError` at once for what would otherwise fail only when the engine is first to move. */
export function checkOptions(options: object, own: Ranges): void {
  const counts = [1, Infinity] as const;
  const ranges: Ranges = {
    depth: counts,
    nodes: counts,
    lines: counts,
    moveTime: [0, Infinity],
    patience: counts,
    ...own,
  };
  checkOptionNames(options, Object.keys(ranges));
  for (const [name, value] of Object.entries(options)) {
    const range = ranges[name];
    if (name === 'worker' && value !== undefined && typeof value !== 'function')
      throw new TypeError(`The option worker must be a function that starts one, not ${quote(value)}`);
    if (!range || value === undefined) continue;
    const [least, most] = range;
    const isTime = TIMES.includes(name);
    if (typeof value === 'number' && value >= least && value <= most && (isTime || Math.floor(value) === value))
      continue;
    const bounds = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
    const kind = isTime ? 'a number of milliseconds' : 'a whole number';
    throw new TypeError(`The option ${name} must be ${kind}, ${bounds}, not ${quote(value)}`);
  }
}

export const clockOf = (game: Game<Variant> | GameSoFar<Variant>, color: Color): SearchClock | undefined =>
  'clock' in game && game.clock ? clockOutlook(game, game.clock, color, Date.now()) : undefined;

/** The limits of one search: those asked for, then the player's own, and for a seated player the game's clock. */
export function limitsFor(
  game: Game<Variant> | GameSoFar<Variant>,
  seat: Color | null,
  own: ThinkingOptions,
  asked: Limits<Variant> = {},
): Limits<Variant> {
  const { depth = own.depth, nodes = own.nodes, moveTime = own.moveTime, lines = own.lines, moves } = asked;
  const clock = asked.clock ?? (seat ? clockOf(game, seat) : undefined);
  const isOpenEnded = (depth ?? nodes ?? moveTime ?? clock) === undefined;
  return { depth, nodes, lines, moves, clock, moveTime: isOpenEnded && seat ? DEFAULT_MOVE_TIME : moveTime };
}
