import { readCorpus } from './corpus.js';

/** Each side of each public test vector, as `{ fen, color, canWin }`. */
export const unwinnableVectors = () =>
  readCorpus('endings/unwinnable.txt')
    .trim()
    .split(/\r?\n/)
    .flatMap((line) => {
      const [label, board, turn, castling = '-', enPassant = '-'] = line.trim().split(/\s+/);
      const fen = `${board} ${turn} ${castling} ${enPassant}`;
      return ['white', 'black'].map((color, index) => ({ fen, color, canWin: label[index] !== '-' }));
    });
