import type { VariantDefinition } from './definition.js';
import { BLACK, KING, pieceOf, QUEEN, WHITE } from './encoding.js';
import { FILE_A, forward, type Geometry, homeCorner } from './geometry.js';

export const QUEENSIDE = 0;
export const KINGSIDE = 1;

/** Where castling starts and ends in one variant, and how its rights are spelled. */
export interface CastlingLayout {
  /** By side: the first square of the rank on which it castles. */
  readonly corners: readonly number[];
  /** By wing: the file on which the rook usually starts. */
  readonly rookFiles: readonly number[];
  /** By side: the square on which the king starts. */
  readonly kingHome: readonly number[];
  /** By `side * 2 + wing`: the square on which the king lands. */
  readonly kingTo: readonly number[];
  /** By square: the rights that are lost when a piece leaves it or is captured on it. */
  readonly rightAt: Int32Array;
  /** By character code: the right that a letter of `position.castling` stands for. */
  readonly rightByLetter: Int32Array;
  /** Those letters in the order in which they are spelled: White's first, and the kingside first. */
  readonly letters: readonly number[];
  /** Spellings made so far, so that positions share them. */
  readonly spellings: Record<number, string>;
}

export const castlingBit = (side: number, file: number): number => 1 << (side * 16 + file);
/** One side's rights, as a bit for each file. */
export const rightsOf = (castling: number, side: number): number => (castling >>> (side * 16)) & 0xffff;
export const withoutRightsOf = (castling: number, side: number): number => castling & ~(0xffff << (side * 16));

const rightLetter = (rookFiles: readonly number[], side: number, file: number): number =>
  pieceOf(file === rookFiles[KINGSIDE] ? KING : file === rookFiles[QUEENSIDE] ? QUEEN : FILE_A + file, side);

/** The letters of one of a side's ranks in the starting position, with a `.` for each empty square. */
export function startingRank({ start }: VariantDefinition, side: number, rank = 1): string {
  const rows = start.split(/[\s[]/)[0]!.split(/[/|]/);
  return (rows.at(side === WHITE ? -rank : rank - 1) ?? '').replace(/\d+/g, (count) => '.'.repeat(+count));
}

const fileNamed = (letter: string): number => letter.charCodeAt(0) - FILE_A;

export function createCastlingLayout(definition: VariantDefinition, geometry: Geometry): CastlingLayout {
  const { castling } = definition;
  const rank = castling?.rank ?? 1;
  const rookFiles = castling?.rookFrom?.map(fileNamed) ?? [0, geometry.files - 1];
  const corners = [WHITE, BLACK].map((side) => homeCorner(geometry, side) + forward(geometry, side) * (rank - 1));
  const rightAt = new Int32Array(geometry.size);
  const rightByLetter = new Int32Array(128);
  const letters: number[] = [];
  const kingTo: number[] = [];
  const kingHome = corners.map((corner, side) => {
    const home = corner + startingRank(definition, side, rank).indexOf(side === WHITE ? 'K' : 'k');
    if (!castling) return home;
    for (let file = geometry.files - 1; file >= 0; file--) {
      if (!castling.shuffled && !rookFiles.includes(file)) continue;
      const letter = rightLetter(rookFiles, side, file);
      letters.push(letter);
      rightAt[corner + file] = rightByLetter[letter] = castlingBit(side, file);
      // The board follows only a royal king, so any other loses its rights by its square.
      if (!castling.shuffled) rightAt[home]! |= castlingBit(side, file);
    }
    for (const file of castling.kingTo) kingTo.push(corner + fileNamed(file));
    return home;
  });
  return { corners, rookFiles, kingHome, kingTo, rightAt, rightByLetter, letters, spellings: {} };
}

/** Rights as `position.castling` spells them. */
export const spellRights = ({ spellings, letters, rightByLetter }: CastlingLayout, castling: number): string =>
  (spellings[castling] ??= String.fromCharCode(...letters.filter((letter) => castling & rightByLetter[letter]!)));

export const wingOf = (king: number, rook: number): number => (rook > king ? KINGSIDE : QUEENSIDE);

export const rookLanding = (kingLands: number, wing: number): number => kingLands + (wing === KINGSIDE ? -1 : 1);
