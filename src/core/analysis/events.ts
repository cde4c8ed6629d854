import type { Annotations, Evaluation, PgnGame } from '../pgn/tree.js';
import type { MoveInput } from '../values/move.js';
import type { Standard, Variant } from '../values/position.js';

interface AtNode {
  /** Default: the node on show. */
  readonly node?: number | undefined;
}

type Changes = { readonly [Field in Exclude<keyof Annotations, 'evaluation'>]?: Annotations[Field] | undefined } & {
  readonly evaluation?: Partial<Evaluation> | null | undefined;
};

/** What each event carries besides its type. */
export interface AnalysisPayloads<V extends Variant> {
  /** `branch` 0 is the main continuation, and the default. */
  forward: { readonly branch?: number | undefined };
  back: unknown;
  toStart: unknown;
  toEnd: unknown;
  goTo: { readonly node: number };
  nextVariation: unknown;
  previousVariation: unknown;
  /** Follows the move if the tree has it, and adds it otherwise. `'--'` is a null move. */
  play: { readonly move: MoveInput<V> };
  promote: AtNode & { readonly toMainLine?: boolean | undefined };
  demote: AtNode;
  delete: AtNode;
  /** Replaces the annotations that it names, and leaves the others. */
  annotate: AtNode & Changes;
  /** A `null` value removes the tag. */
  setTag: { readonly name: string; readonly value: string | null };
  merge: { readonly games: readonly PgnGame[] };
  undo: unknown;
  redo: unknown;
  /** Opens another game, with no edits to undo. */
  load: AtNode & { readonly game: PgnGame };
  /** Starts afresh, from the FEN if there is one. */
  reset: { readonly fen?: string | undefined };
}

export type AnalysisEventName = keyof AnalysisPayloads<Variant>;

/** Everything that can happen to an analysis. The prefix keeps these apart from a game's events in one store. */
export type AnalysisEvent<V extends Variant = Standard> = {
  [Name in AnalysisEventName]: { readonly type: `analysis/${Name}` } & AnalysisPayloads<V>[Name];
}[AnalysisEventName];
