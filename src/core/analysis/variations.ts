import { type PgnGame, type PgnNode, pathTo } from '../pgn/tree.js';

type Nodes = readonly PgnNode[];

/** Adds a node after its parent's other children, in a private copy of the list, and returns its id. */
export const addNode = (nodes: PgnNode[], parent: number, node: PgnNode): number => {
  const id = nodes.push(node) - 1;
  nodes[parent] = { ...nodes[parent]!, children: [...nodes[parent]!.children, id] };
  return id;
};

export const childWith = (nodes: Nodes, parent: number, san: string): number | undefined =>
  nodes[parent]!.children.find((child) => nodes[child]!.san === san);

/** Where a line leaves its siblings: the node that they all follow, and its place among them. */
export interface Fork {
  readonly parent: number;
  readonly index: number;
  readonly count: number;
}

/** The forks on the way from a node back to the start, the nearest first. */
export const forksAbove = (game: PgnGame, id: number): Fork[] => {
  const forks: Fork[] = [];
  for (const child of pathTo(game, id).reverse()) {
    const parent = game.nodes[child]!.parent!;
    const { children } = game.nodes[parent]!;
    if (children.length > 1) forks.push({ parent, index: children.indexOf(child), count: children.length });
  }
  return forks;
};

export const reorder = (nodes: Nodes, forks: readonly Fork[], place: (index: number) => number): Nodes => {
  const edited = [...nodes];
  for (const { parent, index } of forks) {
    const { children } = nodes[parent]!;
    edited[parent] = {
      ...nodes[parent]!,
      children: children.toSpliced(index, 1).toSpliced(place(index), 0, children[index]!),
    };
  }
  return edited;
};

/**
 * Removes a node and all that follows it, and tells where the node `shown` is afterwards. The last nodes of the list
 * fill the gaps, so that the change, and its undo, is only as large as what was removed.
 */
export const removeLine = (nodes: Nodes, id: number, shown: number): { nodes: Nodes; shown: number } => {
  const removed = new Set([id]);
  for (const gone of removed) for (const child of nodes[gone]!.children) removed.add(child);
  const size = nodes.length - removed.size;
  const moved = new Map<number, number>();
  let last = nodes.length;
  for (const gap of removed) {
    if (gap >= size) continue;
    do last--;
    while (removed.has(last));
    moved.set(last, gap);
  }

  const parent = nodes[id]!.parent!;
  const renumber = (old: number): number => moved.get(old) ?? old;
  const touched = new Set([parent]);
  for (const old of moved.keys())
    for (const near of [old, nodes[old]!.parent!, ...nodes[old]!.children]) touched.add(near);
  const edited = [...nodes];
  edited.length = size;
  // Its parent may be among the nodes that move.
  touched.delete(id);
  for (const old of touched) {
    const node = nodes[old]!;
    edited[renumber(old)] = {
      ...node,
      parent: node.parent === null ? null : renumber(node.parent),
      children: node.children.filter((child) => child !== id).map(renumber),
    };
  }
  return { nodes: edited, shown: renumber(removed.has(shown) ? parent : shown) };
};
