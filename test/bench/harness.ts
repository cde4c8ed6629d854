import { deepStrictEqual } from 'node:assert';
import { median, sample } from './timing.js';

const wanted = new RegExp(process.env.BENCH_ROWS ?? '', 'i');
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);
const WARM_UP_MS = 150;
const SAMPLE_MS = 25;

export const formatTime = (ns) => {
  const [scale, unit] = ns < 1e3 ? [1, 'ns'] : ns < 1e6 ? [1e3, 'µs'] : ns < 1e9 ? [1e6, 'ms'] : [1e9, 's'];
  return `${Number((ns / scale).toPrecision(3))} ${unit}`;
};

export const printHeader = (...columns) => console.log(`| ${columns.join(' | ')} |\n${'|---'.repeat(columns.length)}|`);

export const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`);

let hasHeader = false;

/** Prints a row of the table. `figures` has `tabiya` and each peer; less is better. */
export const report = (name, figures, format, { target, against } = {}) => {
  if (!hasHeader) printHeader('Row', 'tabiya', 'Peers', 'Ratio', 'Target');
  hasHeader = true;
  const { tabiya, ...peers } = figures;
  const ranked = Object.entries(peers).sort((a, b) => a[1] - b[1]);
  const ratio = ranked.length ? (against ? peers[against] : ranked[0][1]) / tabiya : null;
  const verdict = target ? `${target}x${against ? ` ${against}` : ''}${ratio < target ? ', missed' : ''}` : '';
  const others = ranked.map(([peer, figure]) => `${peer} ${format(figure)}`).join(', ');
  printRow(name, format(tabiya), others, ratio ? `${ratio.toFixed(1)}x` : '', verdict);
};

export const isWanted = (name) => wanted.test(name);

/**
 * Times `tabiya` and its peers in alternating rounds, and prints the medians. Each contender does `operations`
 * operations a call and returns an answer, and all the answers must be equal. The ratio is to the fastest peer,
 * unless `against` names one.
 */
export const compare = (name, { operations = 1, format = formatTime, ...goal }, contenders) => {
  if (!isWanted(name)) return;
  const entries = Object.entries(contenders);
  const expected = contenders.tabiya();
  for (const [peer, run] of entries) {
    deepStrictEqual(run(), expected, `${name}: ${peer} and tabiya give different answers`);
    sample(run, WARM_UP_MS);
  }
  const rounds = Array.from({ length: ROUNDS }, () => entries.map(([, run]) => sample(run, SAMPLE_MS) / operations));
  const figures = entries.map(([peer], index) => [peer, median(rounds.map((round) => round[index]))]);
  report(name, Object.fromEntries(figures), format, goal);
};

/** A `format` for `compare`: millions of operations a second. */
export const perSecond = (ns) => `${Number((1e3 / ns).toPrecision(3))} M/s`;

/** Compares the memory, on and off the heap, that each contender's `count` results keep alive. */
export const compareMemory = (name, { count, ...goal }, contenders) => {
  if (!isWanted(name)) return;
  const used = () => {
    gc();
    gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const bytesEach = (build) => {
    const kept = [build()];
    const before = used();
    kept.push(build());
    return (used() - before) / count / (kept.length - 1);
  };
  const figures = Object.entries(contenders).map(([peer, build]) => [peer, bytesEach(build)]);
  const format = (bytes) => (bytes < 1e4 ? `${Math.round(bytes)} B` : `${(bytes / 1e3).toFixed(1)} kB`);
  report(name, Object.fromEntries(figures), format, goal);
};
