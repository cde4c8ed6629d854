import type { VariantDefinition } from './definition.js';
import { BLACK, KING, pieceOf, QUEEN, WHITE } from './encoding.js';
import { FILE_A, type Geometry, homeCorner } from './geometry.js';

export const QUEENSIDE = 0;
export const KINGSIDE = 1;

/** Where castling starts and ends in one variant, and how its rights are spelled. */
export interface CastlingLayout {
  /** By side: the square on which the king starts. */
  readonly kingHome: readonly number[];
  /** By `side * 2 + wing`: the square on which the king lands. */
  readonly kingTo: readonly number[];
  /** By square: the right that is lost when a piece leaves it or is captured on it. */
  readonly rightAt: Int32Array;
  /** By character code: the right that a letter of `position.castling` stands for. */
  readonly rightByLetter: Int32Array;
  /** Spellings made so far, so that positions share them. */
  readonly spellings: Map<number, string>;
}

export const castlingBit = (side: number, file: number): number => 1 << (side * 16 + file);
/** One side's rights, as a bit for each file. */
export const rightsOf = (castling: number, side: number): number => (castling >>> (side * 16)) & 0xffff;
export const withoutRightsOf = (castling: number, side: number): number => castling & ~(0xffff << (side * 16));

const rightLetter = ({ files }: Geometry, side: number, file: number): number =>
  pieceOf(file === files - 1 ? KING : file === 0 ? QUEEN : FILE_A + file, side);

/** The letters of a side's home rank in the starting position, with a `.` for each empty square. */
export function startingRank({ start }: VariantDefinition, side: number): string {
  const rows = start.split(/[\s[]/)[0]!.split(/[/|]/);
  return rows.at(side === WHITE ? -1 : 0)!.replace(/\d+/g, (count) => '.'.repeat(+count));
}

export function createCastlingLayout(definition: VariantDefinition, geometry: Geometry): CastlingLayout {
  const { castling } = definition;
  const rightAt = new Int32Array(geometry.size);
  const rightByLetter = new Int32Array(128);
  const kingTo: number[] = [];
  const kingHome = [WHITE, BLACK].map((side) => {
    const corner = homeCorner(geometry, side);
    for (let file = 0; castling && file < geometry.files; file++) {
      rightAt[corner + file] = rightByLetter[rightLetter(geometry, side, file)] = castlingBit(side, file);
    }
    for (const file of castling?.kingTo ?? []) kingTo.push(corner + file.charCodeAt(0) - FILE_A);
    return corner + startingRank(definition, side).indexOf(side === WHITE ? 'K' : 'k');
  });
  return { kingHome, kingTo, rightAt, rightByLetter, spellings: new Map() };
}

/** Rights as `position.castling` spells them: White's first, and the kingside first. */
export function spellRights({ spellings }: CastlingLayout, geometry: Geometry, castling: number): string {
  let text = spellings.get(castling);
  if (text === undefined) {
    text = '';
    for (const side of [WHITE, BLACK]) {
      for (let file = geometry.files; file--; ) {
        if (castling & castlingBit(side, file)) text += String.fromCharCode(rightLetter(geometry, side, file));
      }
    }
    spellings.set(castling, text);
  }
  return text;
}

export const wingOf = (king: number, rook: number): number => (rook > king ? KINGSIDE : QUEENSIDE);

export const rookLanding = (kingLands: number, wing: number): number => kingLands + (wing === KINGSIDE ? -1 : 1);
