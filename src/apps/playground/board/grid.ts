import type { Color, Rules } from 'tabiya';

/** A board as it lies on the screen, with the levels of a 3D board side by side. */
export interface Grid {
  /** The letter that begins the names of each level's squares. Empty on a flat board. */
  readonly prefixes: readonly string[];
  readonly rows: readonly (readonly string[])[];
  readonly places: ReadonlyMap<string, { readonly row: number; readonly column: number }>;
}

export function gridOf(rules: Rules, orientation: Color): Grid {
  const { ranks, levels = 1 } = rules.definition.board;
  const stacked = rules.boardRows(rules.emptySetup, { orientation }).map((row) => row.map(({ square }) => square));
  const topDown = Array.from({ length: levels }, (_, level) => stacked.slice(level * ranks, (level + 1) * ranks));
  const lowestFirst = orientation === 'white' ? topDown.toReversed() : topDown;
  const rows = Array.from({ length: ranks }, (_, row) => lowestFirst.flatMap((level) => level[row] ?? []));
  return {
    prefixes: lowestFirst.map((level) => (levels > 1 ? (level[0]?.[0]?.charAt(0) ?? '') : '')),
    rows,
    places: new Map(rows.flatMap((squares, row) => squares.map((square, column) => [square, { row, column }]))),
  };
}

const ARROWS: Readonly<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Where an arrow key leads from a square: nowhere else, at an edge. Null for any other key. */
export function neighbour({ rows, places }: Grid, square: string, key: string): string | null {
  const [arrow, place] = [ARROWS[key], places.get(square)];
  return arrow && place ? (rows[place.row + arrow[0]]?.[place.column + arrow[1]] ?? square) : null;
}
