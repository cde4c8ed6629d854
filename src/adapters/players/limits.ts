import { atDeadline } from '../../../machines/game/flag-timer.js';
import type { GameSoFar, Limits } from '../../../machines/match/player.js';
import { LIMIT_OPTIONS, type SearchClock } from '../../core/engine/options.js';
import { clockOutlook } from '../../core/game/clock.js';
import type { Game } from '../../core/game/game.js';
import { expectation } from '../../core/input/fields.js';
import type { OptionExpectations } from '../../core/input/options.js';
import type { Color, Variant } from '../../core/values/position.js';

/** The options that every engine takes. With no limit and no clock, a player takes a second and an analyser has no end. */
export interface ThinkingOptions extends Pick<Limits, 'depth' | 'nodes' | 'moveTime' | 'lines'> {
  /** How many milliseconds the engine may be silent, or late, before it counts as hung. Default: 10,000. */
  readonly patience?: number | undefined;
}

/** Checked at once, since a mistake would otherwise show only when the engine is first to move. */
export const thinkingOptions = (): OptionExpectations<ThinkingOptions> => ({
  ...LIMIT_OPTIONS,
  patience: expectation('a number of milliseconds, 1 or more', (value) => typeof value === 'number' && value >= 1),
});

/** What a `think` may ask for besides its limits. */
export interface AskedLimits extends Limits<Variant> {
  /** The limits to use if neither these nor the player's own set any. */
  readonly fallback?: Pick<Limits, 'depth' | 'nodes' | 'moveTime'> | undefined;
  /** Asks for a search that owes nothing to those before it. */
  readonly isFresh?: boolean | undefined;
}

const DEFAULT_MOVE_TIME = 1000;

export const clockOf = (game: Game<Variant> | GameSoFar<Variant>, color: Color): SearchClock | undefined =>
  'clock' in game && game.clock ? clockOutlook(game, game.clock, color, Date.now()) : undefined;

/** The limits of one search: those asked for, then the player's own, and for a seated player the game's clock. */
export function limitsFor(
  game: Game<Variant> | GameSoFar<Variant>,
  seat: Color | null,
  own: ThinkingOptions,
  asked: AskedLimits = {},
): Limits<Variant> {
  const { depth = own.depth, nodes = own.nodes, moveTime = own.moveTime, lines = own.lines, moves } = asked;
  const clock = asked.clock ?? (seat ? clockOf(game, seat) : undefined);
  const isOpenEnded = (depth ?? nodes ?? moveTime ?? clock) === undefined;
  const fallback = asked.fallback ?? (seat ? { moveTime: DEFAULT_MOVE_TIME } : {});
  return { depth, nodes, moveTime, lines, moves, clock, ...(isOpenEnded && fallback) };
}

/** Watches one search. It barks when the engine has been silent for `patience`, or is that much past its time. */
export function createWatchdog(patience: number, probe: () => void, bark: (complaint: string) => void) {
  const now = (): number => performance.now();
  const after = (delay: number, callback: () => void) => atDeadline(now() + delay, callback, now);
  let forgetSilence = (): void => {};
  let forgetDeadline = (): void => {};
  return {
    noteLife(): void {
      forgetSilence();
      // The second half is timed from the probe, so a thread that was itself held up does not blame the engine.
      forgetSilence = after(patience / 2, () => {
        forgetSilence = after(patience / 2, () => bark(`has not answered for ${patience} ms`));
        probe();
      });
    },
    expectMoveIn(time: number): void {
      forgetDeadline();
      forgetDeadline = after(time + patience / 2, () => {
        forgetDeadline = after(patience / 2, () => bark(`is ${patience} ms late with its move`));
      });
    },
    stop(): void {
      forgetSilence();
      forgetDeadline();
    },
  };
}
