export { LEVEL_RATINGS, MAX_LEVEL } from './levels.js';
export { createMemory, type SearchMemory } from './memory.js';
export type { ScoredLine, SearchClock, SearchOptions, SearchResult } from './options.js';
export { type SearchedGame, search } from './search.js';
