import { type Draft, Immer } from 'immer';
import { newNode, type PgnNode, ROOT } from '../pgn/tree.js';

type Nodes = readonly PgnNode[];

// Immer's own deep freeze would reach what callers passed in, and crashes Vue on a reactive proxy.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

/** Edits nodes of a private copy of the list. Drafting them one by one keeps the cost apart from the tree's size. */
const editNode = (nodes: PgnNode[], id: number, recipe: (node: Draft<PgnNode>) => void): void => {
  nodes[id] = immer.produce(nodes[id]!, recipe);
};

/** Adds a move after a node's others, and returns its id. */
export const addMove = (nodes: PgnNode[], parent: number, san: string): number => {
  const id = nodes.push(newNode(san, parent)) - 1;
  editNode(nodes, parent, ({ children }) => {
    children.push(id);
  });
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
export const forksAbove = (nodes: Nodes, id: number): Fork[] => {
  const forks: Fork[] = [];
  for (let child = id; child !== ROOT; child = nodes[child]!.parent!) {
    const parent = nodes[child]!.parent!;
    const { children } = nodes[parent]!;
    if (children.length > 1) forks.push({ parent, index: children.indexOf(child), count: children.length });
  }
  return forks;
};

export const reorder = (nodes: Nodes, forks: readonly Fork[], place: (index: number) => number): Nodes => {
  const edited = [...nodes];
  for (const { parent, index } of forks) {
    editNode(edited, parent, ({ children }) => {
      children.splice(place(index), 0, ...children.splice(index, 1));
    });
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
