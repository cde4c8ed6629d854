import type { Board } from '../board/board.js';
import { FILE_A, fileOf, type Geometry, levelName, rankOf } from '../board/geometry.js';
import { loadDiagram } from '../board/position/load.js';
import { isFlipped, seenAt, type ViewOptions } from '../board/position/squares.js';
import type { Diagram, Variant } from '../values/position.js';
import { appendText, NEWLINE, SPACE, textOf } from './characters.js';

const rowLabel = (geometry: Geometry, square: number): string =>
  levelName(geometry, square) + (rankOf(geometry, square) + 1);

export function toAscii(board: Board, diagram: Diagram<Variant>, options?: ViewOptions): string {
  const flipped = isFlipped(options);
  loadDiagram(board, diagram);
  const { geometry, squares, characters: codes } = board;
  const { files, ranks, size } = geometry;
  const width = rowLabel(geometry, 0).length;
  let length = 0;
  // The row after the last names the files.
  for (let start = 0; start <= size; start += files) {
    const isRank = start < size;
    if (start > 0) codes[length++] = NEWLINE;
    if (start > 0 && isRank && start % (files * ranks) === 0) codes[length++] = NEWLINE;
    const label = isRank ? rowLabel(geometry, seenAt(board, flipped, start)) : '';
    for (let column = label.length; column < width; column++) codes[length++] = SPACE;
    length = appendText(codes, length, label);
    for (let file = 0; file < files; file++) {
      codes[length++] = SPACE;
      codes[length++] = isRank
        ? squares[seenAt(board, flipped, start + file)]!
        : FILE_A + fileOf(geometry, seenAt(board, flipped, file));
    }
  }
  return textOf(codes, length);
}
