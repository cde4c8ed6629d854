import { readCorpus } from './corpus.js';

/** The positions of an EPD test suite, each with its best moves in SAN. */
export const readProblems = (path) =>
  [...readCorpus(path).matchAll(/^((?:\S+ ){4}).*?\bbm ([^;]+);.*?\bid "([^"]+)"/gm)].map(([, fen, best, id]) => ({
    fen,
    best: best.trim().split(/\s+/),
    id,
  }));
