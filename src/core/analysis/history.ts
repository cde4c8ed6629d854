import { type Either, left, right } from '#either';
import type { Study } from '../pgn/positions.js';
import { NONE, type PgnGame, type PgnNode } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { RefusedEvent } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { type Analysis, analysisAt, arrivalNear } from './analysis.js';

/** What turns a game into another version of it. It holds only what differs, never the whole tree. */
export interface Revision {
  readonly tags: PgnGame['tags'] | null;
  readonly size: number;
  readonly nodes: readonly (readonly [id: number, node: PgnNode])[];
  /** The node to show. */
  readonly node: number;
}

export type NoRevision = RefusedEvent & { readonly kind: 'nothing-to-undo' | 'nothing-to-redo' };

const UNDO_DEPTH = 1000;

/** Edits share the nodes that they leave alone, so identity finds what changed. */
const revisionTo = (target: PgnGame, node: number, from: PgnGame): Revision => {
  const [wanted, present] = [target.nodes, from.nodes];
  const nodes: [number, PgnNode][] = [];
  for (let id = 0; wanted !== present && id < wanted.length; id++) {
    if (wanted[id] !== present[id]) nodes.push([id, wanted[id]!]);
  }
  return { tags: target.tags === from.tags ? null : target.tags, size: wanted.length, nodes, node };
};

export const revised = <V extends Variant>(game: Study<V>, revision: Revision): Study<V> => {
  const nodes = [...game.nodes];
  for (const [id, node] of revision.nodes) nodes[id] = node;
  nodes.length = revision.size;
  return { ...game, tags: revision.tags ?? game.tags, nodes };
};

/** The analysis after an edit that can be undone. */
export const withEdit = <V extends Variant>(
  rules: Rules<V>,
  analysis: Analysis<V>,
  changes: Partial<Pick<PgnGame, 'tags' | 'nodes'>>,
  node: number = analysis.node,
): Analysis<V> => {
  const game = { ...analysis.game, ...changes };
  const past = [...analysis.past.slice(1 - UNDO_DEPTH), revisionTo(analysis.game, analysis.node, game)];
  // Only deleting gives ids to other moves.
  const keepsIds = game.nodes.length >= analysis.game.nodes.length;
  return analysisAt(
    rules,
    game,
    node,
    { past, future: NONE },
    keepsIds ? arrivalNear(rules, analysis, game, node) : undefined,
  );
};

/** Undo and redo are one step in two directions: apply the top revision of one stack, and push its inverse on the other. */
export const travel = <V extends Variant>(
  rules: Rules<V>,
  analysis: Analysis<V>,
  direction: 'undo' | 'redo',
): Either<NoRevision, Analysis<V>> => {
  const { past, future } = analysis;
  const [source, target] = direction === 'undo' ? [past, future] : [future, past];
  const revision = source.at(-1);
  if (!revision) return left({ kind: `nothing-to-${direction}`, message: `There is no edit to ${direction}` } as const);
  const game = revised(analysis.game, revision);
  const rest = source.slice(0, -1);
  const grown = [...target, revisionTo(analysis.game, analysis.node, game)];
  const history = direction === 'undo' ? { past: rest, future: grown } : { past: grown, future: rest };
  const keepsIds = game.nodes.length === analysis.game.nodes.length;
  const arrival = keepsIds ? arrivalNear(rules, analysis, game, revision.node) : undefined;
  return right(analysisAt(rules, game, revision.node, history, arrival));
};
