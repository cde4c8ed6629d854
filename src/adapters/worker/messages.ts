import type { SearchOptions, SearchResult } from '../../core/engine/options.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Variant } from '../../core/values/position.js';

/** Names the variant that is to be played, so that the worker can get ready for it. */
interface WarmUpRequest {
  readonly type: 'warmUp';
  readonly fingerprint: string;
}

export interface SearchRequest {
  readonly type: 'search';
  readonly id: number;
  readonly fingerprint: string;
  /** A `SearchedGame` as JSON, since a reactive proxy cannot be posted. */
  readonly game: string;
  readonly options: Omit<SearchOptions<Variant>, 'rules' | 'now' | 'shouldStop' | 'onProgress' | 'memory'>;
  readonly megabytes: number | undefined;
  /** Whether to search without the worker's memory. */
  readonly isFresh: boolean;
  /** In epoch milliseconds. A worker that was still loading takes the wait off the clock. */
  readonly sentAt: number;
}

/** Asks for the result of the search under way now. A new search ends the one before it too. */
interface StopRequest {
  readonly type: 'stop';
}

export type WorkerRequest = WarmUpRequest | SearchRequest | StopRequest;

export type SearchReply = { readonly id: number } & (
  | { readonly type: 'alive' | 'unknownVariant' }
  | { readonly type: 'progress' | 'done'; readonly result: SearchResult<Variant> }
);

/** Tells apart two variants of one name, as far as their data can. */
export const fingerprintOf = (rules: Rules): string => JSON.stringify(rules.definition);
