import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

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
