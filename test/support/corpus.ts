import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEpd, unwrap } from 'tabiya';

const corpusPath = (...parts) => {
  const folder = process.env.TABIYA_CORPUS;
  if (!folder) throw new Error('Set TABIYA_CORPUS to the folder of public test data');
  return join(folder, ...parts);
};

export const readCorpus = (path) => readFileSync(corpusPath(path), 'utf8');

/** The files under a corpus folder, as paths from the corpus root. */
export const corpusFiles = (folder, extension) =>
  readdirSync(corpusPath(folder), { recursive: true })
    .filter((name) => name.endsWith(extension))
    .map((name) => join(folder, name))
    .sort();

/** The rows of a tab-separated file, keyed by its header. */
export const corpusTable = (path) => {
  const [header, ...rows] = readCorpus(path)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column] ?? ''])));
};

/** The positions of an EPD test suite, each with its best moves. */
export const readProblems = (path) =>
  readCorpus(path)
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .map((line) => unwrap(parseEpd(line)))
    .map(({ position, operations }) => ({ position, best: operations.bm, id: operations.id }));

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
