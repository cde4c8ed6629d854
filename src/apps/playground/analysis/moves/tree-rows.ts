import type { PgnGame, PgnNode } from 'tabiya/pgn';

export interface TreeMove {
  readonly id: number;
  readonly node: PgnNode;
  /** Counted from White's first move, which is 0. */
  readonly ply: number;
}

/** A run of moves with no fork. */
export interface TreeRow {
  readonly depth: number;
  readonly opensVariation: boolean;
  readonly moves: readonly [TreeMove, ...TreeMove[]];
}

const LONGEST_ROW = 60;
const USUAL_BLOCK = 11;

/** The tree in PGN's order. It keeps its own stack, since variations may nest thousands deep. */
function rowsOf(nodes: PgnGame['nodes'], firstPly: number): TreeRow[] {
  const rows: TreeRow[] = [];
  const childrenOf = (id: number | null): readonly number[] => nodes[id ?? 0]?.children ?? [];
  const moveAt = (id: number, ply: number): TreeMove => ({ id, node: nodes[id] as PgnNode, ply });
  const pending = [{ id: childrenOf(0)[0], ply: firstPly, depth: 0, opensVariation: false }];

  for (let start = pending.pop(); start; start = pending.pop()) {
    const { id, ply, depth, opensVariation } = start;
    if (id === undefined) continue;
    let last = moveAt(id, ply);
    const moves: [TreeMove, ...TreeMove[]] = [last];
    const alternatives = (): readonly number[] =>
      opensVariation && moves.length === 1 ? [] : childrenOf(last.node.parent).slice(1);
    let [next] = last.node.children;
    while (next !== undefined && moves.length < LONGEST_ROW && alternatives().length === 0) {
      last = moveAt(next, last.ply + 1);
      moves.push(last);
      [next] = last.node.children;
    }
    rows.push({ depth, opensVariation, moves });
    pending.push({ id: next, ply: last.ply + 1, depth, opensVariation: false });
    for (const other of alternatives().toReversed()) {
      pending.push({ id: other, ply: last.ply, depth: depth + 1, opensVariation: true });
    }
  }
  return rows;
}

/**
 * The rows, in blocks that are rendered and laid out apart. Whether a row begins a block depends on that row alone,
 * so an edit changes the block that it is in, and does not shift the rest.
 */
export function blocksOf(nodes: PgnGame['nodes'], firstPly: number): (readonly TreeRow[])[] {
  const blocks: TreeRow[][] = [];
  for (const row of rowsOf(nodes, firstPly)) {
    const open = blocks.at(-1);
    if (open && row.moves[0].id % USUAL_BLOCK !== 0 && row.moves.length < LONGEST_ROW) open.push(row);
    else blocks.push([row]);
  }
  return blocks;
}

const isSameRow = (a: TreeRow, b: TreeRow | undefined): boolean =>
  a.depth === b?.depth &&
  a.opensVariation === b.opensVariation &&
  a.moves.length === b.moves.length &&
  a.moves.every(({ id, node }, index) => id === b.moves[index]?.id && node === b.moves[index].node);

export const isSameBlock = (a: readonly TreeRow[], b: readonly TreeRow[]): boolean =>
  a === b || (a.length === b.length && a.every((row, index) => isSameRow(row, b[index])));
