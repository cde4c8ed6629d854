import { isUnwinnable, parseFen, unwrap } from 'tabiya';
import { unwinnableVectors } from '../support/corpus.js';
import { isWanted } from './harness.js';
import { realGames } from './real-games.js';

// A flag fall asks once, so the slowest answers matter as much as the mean.
const row = (name, questions, rounds) => {
  if (!isWanted(name)) return;
  const answers = questions.map(({ fen, color }) => {
    const position = unwrap(parseFen(fen));
    let isProven = false;
    const times = Array.from({ length: rounds }, () => {
      const start = performance.now();
      isProven = isUnwinnable(position, color, { effort: 'thorough' });
      return performance.now() - start;
    });
    return { isProven, ms: Math.min(...times) };
  });
  const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  const figures = [mean, ...[0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1])];
  const proven = answers.filter(({ isProven }) => isProven).length;
  console.log(`| ${name} | ${times.length} | ${proven} | ${figures.map((ms) => `${ms.toFixed(2)} ms`).join(' | ')} |`);
};

const bothSides = ({ fen }) => ['white', 'black'].map((color) => ({ fen, color }));
const vectors = unwinnableVectors();
const games = realGames(200);

console.log('| Thorough isUnwinnable | Sides | Proven | Mean | Median | 99th percentile | Slowest |');
console.log('|---|---|---|---|---|---|---|');
row(
  'Test vectors, sides that cannot win',
  vectors.filter(({ canWin }) => !canWin),
  1,
);
row(
  'Test vectors, sides that can win',
  vectors.filter(({ canWin }) => canWin),
  1,
);
row(
  'Real games, every tenth ply, best of 3',
  games
    .flat()
    .filter((_, ply) => ply % 10 === 0)
    .flatMap(bothSides),
  3,
);
row(
  'Real games, last ply, best of 3',
  games.flatMap((plies) => bothSides(plies.at(-1))),
  3,
);
