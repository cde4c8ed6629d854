/** A displacement: files, ranks and, on a 3D board, levels. */
export type Offset = readonly [files: number, ranks: number, levels?: number];

/** A rectangle of squares. Each pair is a first and a last. */
export interface Region {
  /** Default: every file. */
  readonly files?: readonly [string, string];
  /** Counted from 1, on the piece's own side. Default: every rank. */
  readonly ranks?: readonly [number, number];
}

/** One way in which a piece moves. */
export interface Movement {
  /** A single leap. It is taken in every direction, by all its turns and reflections, unless `directions` limits it. */
  readonly step: Offset;
  /** How many times the step may be repeated over empty squares. Default: 1, a leaper. `Infinity` is a rider. */
  readonly range?: number;
  /** Makes the step move-only or capture-only. Default: both. */
  readonly only?: 'move' | 'capture';
  /**
   * `'forward'` keeps the directions that gain ranks. `'exact'` keeps the step as written and its mirror image from
   * left to right. Both are seen from White's side, and turned round for Black. Default: `'all'`.
   */
  readonly directions?: 'all' | 'forward' | 'exact';
  /**
   * Makes a rider hop over exactly one piece of either colour, its screen. A cannon may land anywhere beyond the screen,
   * and a grasshopper only just beyond it.
   */
  readonly hop?: 'cannon' | 'grasshopper';
  /** Makes the leap a walk, first straight and then diagonally, which a piece on the way blocks. Default: false. */
  readonly blockable?: boolean;
  /** Where the move must end. Default: anywhere. */
  readonly region?: Region;
}

export interface PieceDefinition {
  /** As messages should call it: `'archbishop'`. */
  readonly name: string;
  readonly moves: readonly Movement[];
  /** In centipawns, for the engine. Default: estimated from `moves`. */
  readonly value?: number;
}

const straight: Movement = { step: [1, 0], range: Infinity };
const diagonal: Movement = { step: [1, 1], range: Infinity };

export const rook: PieceDefinition = { name: 'rook', moves: [straight] };
export const bishop: PieceDefinition = { name: 'bishop', moves: [diagonal] };
export const queen: PieceDefinition = { name: 'queen', moves: [straight, diagonal] };
export const knight: PieceDefinition = { name: 'knight', moves: [{ step: [1, 2] }] };
export const king: PieceDefinition = { name: 'king', moves: [{ step: [1, 0] }, { step: [1, 1] }] };
export const pawn: PieceDefinition = {
  name: 'pawn',
  moves: [
    { step: [0, 1], directions: 'exact', only: 'move' },
    { step: [1, 1], directions: 'exact', only: 'capture' },
  ],
};

export const standardPieces: Readonly<Record<'p' | 'n' | 'b' | 'r' | 'q' | 'k', PieceDefinition>> = {
  p: pawn,
  n: knight,
  b: bishop,
  r: rook,
  q: queen,
  k: king,
};
