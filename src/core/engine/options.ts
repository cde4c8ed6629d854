import { aFunction, anArray, aWholeNumber, expectation } from '../input/fields.js';
import { checkOptions, type OptionExpectations } from '../input/options.js';
import { isRules, type Rules } from '../rules/rules.js';
import type { Move, MoveInput } from '../values/move.js';
import type { Standard, Variant } from '../values/position.js';
import { LEVEL_RATINGS, MAX_LEVEL } from './levels.js';
import { aMemorySize, type SearchMemory } from './memory.js';

/** The clock of the side to move. Times are in milliseconds. */
export interface SearchClock {
  readonly timeLeft: number;
  /** Added after each move. A delay may be given here too. Default: 0. */
  readonly increment?: number | undefined;
  /** The moves to make, this one included, before more time is added. Default: the rest of the game. */
  readonly movesToGo?: number | null | undefined;
}

/** A line of play, and its worth to the side to move. */
export interface ScoredLine<V extends Variant = Standard> {
  /** In centipawns. A forced win is 32,000 less its plies, and a forced loss the negative of that. */
  readonly score: number;
  /** The moves to a forced win, or if negative to a forced loss. Zero once the game is decided, and otherwise null. */
  readonly mate: number | null;
  /** The depth in plies to which it was searched. */
  readonly depth: number;
  readonly line: readonly Move<V>[];
}

/** What a search has found. Its own score and line are those of `move`. */
export interface SearchResult<V extends Variant = Standard> extends ScoredLine<V> {
  /** Null only when there is no legal move. */
  readonly move: Move<V> | null;
  /** The best lines, the best first. */
  readonly lines: readonly ScoredLine<V>[];
  /** The length of the longest line looked at. */
  readonly selectiveDepth: number;
  /** How many moves were played in the search. */
  readonly nodes: number;
}

/** The search ends at the first limit that it meets. With no limit and no `shouldStop`, it takes 200,000 nodes. */
export interface SearchOptions<V extends Variant = Standard> {
  /** The game's variant. Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** The most plies to deepen to. */
  readonly depth?: number | undefined;
  /** The most nodes to search. */
  readonly nodes?: number | undefined;
  /** The most milliseconds to take. Needs `now`. */
  readonly moveTime?: number | undefined;
  /** Lets the search budget its own time. Needs `now`. */
  readonly clock?: SearchClock | undefined;
  /** Reads a clock in milliseconds, such as `() => performance.now()`. */
  readonly now?: (() => number) | undefined;
  /** Asked every 256 nodes. On true, the search returns what it has. */
  readonly shouldStop?: (() => boolean) | undefined;
  /** Called after each depth with the result so far. */
  readonly onProgress?: ((progress: SearchResult<V>) => void) | undefined;
  /** How many best lines to find. Default: 1. */
  readonly lines?: number | undefined;
  /** The only first moves to consider. Default, or if empty: all. */
  readonly moves?: readonly MoveInput<V>[] | undefined;
  /** From 1, a beginner, to the default of `MAX_LEVEL`, full strength. */
  readonly level?: number | undefined;
  /** In place of `level`: a rating from the first of `LEVEL_RATINGS` to the last. */
  readonly elo?: number | undefined;
  /** An integer that decides a weaker level's mistakes. Default: 0. */
  readonly seed?: number | undefined;
  /** Carries what was learned from one search to the next. With it, a result depends on the searches before. */
  readonly memory?: SearchMemory | undefined;
}

const aCount = /* @__PURE__ */ aWholeNumber(1);
const aTime = /* @__PURE__ */ expectation(
  'a number of milliseconds, zero or more',
  (value) => typeof value === 'number' && value >= 0,
);

const isClock = ({ timeLeft, increment = 0, movesToGo }: SearchClock): boolean =>
  Number.isFinite(timeLeft) && aTime.holds(increment) && aCount.holds(movesToGo ?? 1);

/** The limits that any engine takes. */
export const LIMIT_OPTIONS = { depth: aCount, nodes: aCount, moveTime: aTime, lines: aCount };

export const aLevel = /* @__PURE__ */ aWholeNumber(1, MAX_LEVEL);
export const aRating = /* @__PURE__ */ (() => aWholeNumber(Math.min(...LEVEL_RATINGS), Math.max(...LEVEL_RATINGS)))();
export const aSeed = /* @__PURE__ */ expectation('a whole number', Number.isInteger);

const searchOptions = (): OptionExpectations<SearchOptions> => ({
  rules: expectation("a variant's rules", isRules),
  ...LIMIT_OPTIONS,
  clock: expectation('{ timeLeft, increment?, movesToGo? }, in milliseconds and moves', (value) =>
    isClock(Object(value)),
  ),
  now: aFunction,
  shouldStop: aFunction,
  onProgress: aFunction,
  moves: anArray,
  level: aLevel,
  elo: aRating,
  seed: aSeed,
  memory: expectation('made by createMemory', (value) => aMemorySize.holds((value as SearchMemory | null)?.megabytes)),
});

export function checkOneStrength({ level, elo }: Pick<SearchOptions, 'level' | 'elo'>): void {
  if (level !== undefined && elo !== undefined) throw new TypeError('Give either the option level or elo, not both');
}

/** Throws a `TypeError` for an option that is unknown or out of range, which could otherwise mean a search without end. */
export function checkSearchOptions<V extends Variant>(options: SearchOptions<V>): void {
  if (typeof options === 'number') throw new TypeError(`Options must be an object, such as { depth: ${options} }`);
  checkOptions(options, searchOptions());
  checkOneStrength(options);
  if ((options.moveTime !== undefined || options.clock) && !options.now) {
    throw new TypeError('A search limited by time needs the option now, such as () => performance.now()');
  }
}
