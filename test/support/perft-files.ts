import { readCorpus } from './corpus.js';

// Each reader gives [{ fen, counts: [{ depth, nodes }] }].

/** Blocks of `id`, `epd` and `perft DEPTH NODES` lines. */
export const readPerftFile = (path) => {
  const entries = [];
  for (const line of readCorpus(path).split(/\r?\n/)) {
    const [keyword, depth, nodes] = line.split(/\s+/);
    if (keyword === 'epd') entries.push({ fen: line.slice(4).trim(), counts: [] });
    if (keyword === 'perft') entries.at(-1).counts.push({ depth: Number(depth), nodes: Number(nodes) });
  }
  return entries;
};

/** Lines of `FEN ;D1 20 ;D2 400`. */
export const readPerftEpd = (path) =>
  readCorpus(path)
    .split(/\r?\n/)
    .filter((line) => line.includes(';D') && !line.startsWith('#'))
    .map((line) => ({
      fen: line.split(';')[0].trim(),
      counts: [...line.matchAll(/;D(\d+) (\d+)/g)].map(([, depth, nodes]) => ({ depth: +depth, nodes: +nodes })),
    }));

/** The counts of at most `maxNodes` nodes that the rules get wrong, and how many were checked. */
export const checkPerft = (rules, entries, maxNodes) => {
  const wrong = [];
  let checked = 0;
  for (const { fen, counts } of entries) {
    const position = rules.parseFen(fen);
    for (const { depth, nodes } of counts.filter((count) => count.nodes <= maxNodes)) {
      const found = position._tag === 'Left' ? position.left.message : rules.perft(position.right, depth);
      if (found !== nodes) wrong.push({ fen, depth, nodes, found });
      checked++;
    }
  }
  return { wrong, checked };
};
