import type { VariantDefinition } from '../board/definition.js';
import { aWholeNumber } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import type { Pausable } from './tree/alpha-beta.js';
import { createSearcher, type Searcher } from './tree/searcher.js';

/** A handle on the tables that searches share. It works only in the thread that uses it. */
export interface SearchMemory {
  readonly megabytes: number;
}

export const DEFAULT_MEGABYTES = 16;
export const aMemorySize = /* @__PURE__ */ aWholeNumber(1, 1024);
export const MEGABYTE = 2 ** 20;

const idleSearchers = /* @__PURE__ */ new WeakMap<SearchMemory, Searcher>();

/**
 * Makes a memory for the searches of one game, so that each starts from what the last one learned.
 *
 * @param megabytes The size of its transposition table, from 1 to 1,024. It is rounded down to a power of two.
 * @example const memory = createMemory(); search(game, { nodes: 100_000, memory });
 */
export function createMemory(megabytes: number = DEFAULT_MEGABYTES): SearchMemory {
  checkArgument('megabytes', megabytes, aMemorySize);
  return Object.freeze({ megabytes });
}

/**
 * Lends out a memory's searcher. It is handed back only after a search that ends normally, so neither a callback
 * that searches nor one that throws can leave it half way down a line.
 */
export function* withMemory<A>(
  memory: SearchMemory,
  definition: VariantDefinition,
  use: (searcher: Searcher) => Pausable<A>,
): Pausable<A> {
  const kept = idleSearchers.get(memory);
  idleSearchers.delete(memory);
  const searcher =
    kept?.board.definition === definition ? kept : createSearcher(definition, memory.megabytes * MEGABYTE);
  const result = yield* use(searcher);
  idleSearchers.set(memory, searcher);
  return result;
}
