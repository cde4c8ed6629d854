import type { Rules } from '../rules/rules.js';
import type { Color } from '../values/position.js';

/** The side of a square, in the drawing's own units. */
export const SQUARE = 100;
export const FRAME = 4;
/** The room for coordinates, and for a level's letter. */
export const MARGIN = 50;
const TRAY = 90;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** A flat board, or one level of a 3D board. */
export interface Level extends Box {
  /** Its squares as they are seen, in rows from the top left. */
  readonly squares: readonly string[];
}

/** Where everything stands. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly files: number;
  readonly levels: readonly Level[];
  /** The top left corner of each square. */
  readonly corners: ReadonlyMap<string, Point>;
  /** The strip on each side's edge of the board, for what it has in hand. */
  readonly trays: Readonly<Record<Color, Box>>;
}

export interface View {
  readonly orientation: Color;
  readonly coordinates: boolean;
  readonly hasTrays: boolean;
}

/** Levels stand in a block that is as near to a square as can be, the farthest first, and a short last row is centred. */
export function layOut({ definition, squares }: Rules, { orientation, coordinates, hasTrays }: View): Layout {
  const { files, ranks, levels: count = 1 } = definition.board;
  const seen = orientation === 'white' ? squares : squares.toReversed();
  const columns = Math.round(Math.sqrt(count));
  const margin = coordinates || count > 1 ? MARGIN : FRAME;
  const heading = count > 1 ? MARGIN / 2 : 0;
  const tray = hasTrays ? TRAY : 0;
  const board = { width: files * SQUARE, height: ranks * SQUARE };
  const cell = { width: board.width + 2 * margin, height: board.height + 2 * margin + heading };
  // A tray takes the place of the top margin, which on a flat board is empty.
  const top = hasTrays && count === 1 ? tray + FRAME - margin : tray;
  const width = columns * cell.width;
  const height = top + Math.ceil(count / columns) * cell.height + tray;

  const levels = Array.from({ length: count }, (_, index): Level => {
    const row = Math.floor(index / columns);
    const indent = (columns - Math.min(columns, count - row * columns)) / 2;
    return {
      x: (indent + (index % columns)) * cell.width + margin,
      y: top + row * cell.height + heading + margin,
      ...board,
      squares: seen.slice(index * files * ranks, (index + 1) * files * ranks),
    };
  });
  const corners = new Map<string, Point>();
  for (const { x, y, squares: names } of levels) {
    for (const [index, name] of names.entries())
      corners.set(name, { x: x + (index % files) * SQUARE, y: y + Math.floor(index / files) * SQUARE });
  }
  const far: Box = { x: margin, y: 0, width: width - 2 * margin, height: tray };
  const near: Box = { ...far, y: height - tray };
  const trays = orientation === 'white' ? { white: near, black: far } : { white: far, black: near };
  return { width, height, files, levels, corners, trays };
}

export function centreOf({ corners }: Layout, square: string): Point {
  const { x, y } = corners.get(square)!;
  return { x: x + SQUARE / 2, y: y + SQUARE / 2 };
}
