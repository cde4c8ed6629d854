import { allVariants, chess960, standard } from 'tabiya/variants';
import { corpusFiles, corpusTable } from '../support/corpus.js';
import { checkPerft, readPerftEpd, readPerftFile } from '../support/perft-files.js';

const plain = (name) => name.toLowerCase().replace(/\W/g, '');

const rulesNamed = (name) =>
  allVariants.find((rules) => [rules.name, ...rules.definition.pgnNames].map(plain).includes(name));

/** The figures that docs/verification.md explains as wrong. */
const isDisputed = ({ variant, fen, nodes }) =>
  (variant === 'atomic' && nodes === '4865037') || fen === '5k4/4P5/10/10/10/10/10/5K4 w - - 0 1';

/** Some positions in the standard files have castling rights that only Chess960 can use. */
const rulesForStandard = (fen) =>
  standard.parseFen(fen).right?.castling === chess960.parseFen(fen).right.castling ? standard : chess960;

/** A file's positions, each as `{ rules, fen, counts }`. Tables also list variants that do not ship. */
function readEntries(path) {
  if (path.endsWith('.tsv')) {
    return corpusTable(path).flatMap((row) => {
      const rules = rulesNamed(row.variant);
      if (!rules || isDisputed(row)) return [];
      const fen = row.fen === 'startpos' ? rules.definition.start : row.fen;
      return { rules, fen, counts: [{ depth: Number(row.depth), nodes: Number(row.nodes) }] };
    });
  }
  const entries = path.endsWith('.epd') ? readPerftEpd(path) : readPerftFile(path);
  const named = rulesNamed(/(\w+)\.\w+$/.exec(path)[1]);
  return entries.map((entry) => ({ ...entry, rules: named ?? rulesForStandard(entry.fen) }));
}

/** The largest count that the budget reaches, if it is spent on the smallest first. */
function largestWithin(counts, budget) {
  let [largest, spent] = [0, 0];
  for (const nodes of counts.map((count) => count.nodes).sort((a, b) => a - b)) {
    spent += nodes;
    if (spent <= budget) largest = nodes;
  }
  return largest;
}

/** Checks every perft file, as deep as a budget of nodes for each allows. */
export const verifyPerft = ({ perftNodes }, log) =>
  ['.perft', '.epd', '.tsv']
    .flatMap((extension) => corpusFiles('perft', extension))
    .sort()
    .flatMap((path) => {
      const entries = readEntries(path);
      const counts = entries.flatMap((entry) => entry.counts);
      const maxNodes = largestWithin(counts, perftNodes);
      const checked = counts.filter(({ nodes }) => nodes <= maxNodes);
      const wrong = entries.flatMap((entry) => checkPerft(entry.rules, [entry], maxNodes).wrong);
      const total = checked.reduce((sum, { nodes }) => sum + nodes, 0);
      log(`${path}: ${checked.length} of ${counts.length} counts, up to ${maxNodes} nodes, ${total} in all`);
      return wrong.map(({ fen, depth, nodes, found }) => `${path}: ${fen} at depth ${depth} is ${nodes}, not ${found}`);
    });
