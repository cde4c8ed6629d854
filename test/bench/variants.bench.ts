import { strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { perft as chessopsPerft } from 'chessops/debug';
import { parseFen } from 'chessops/fen';
import { setupPosition } from 'chessops/variant';
import fc from 'fast-check';
import { allVariants, capablanca, shako, shatranj } from 'tabiya/variants';
import { fairyStockfishPerft } from '../support/fairy-stockfish.js';
import { chessopsMoves, gameByChoices, lichessVariants, randomChoices } from '../support/variant-games.js';
import { compare, isWanted, perSecond, report } from './harness.js';

const sum = (values, count) => values.reduce((total, value) => total + count(value), 0);

for (const [name, rules] of Object.entries(lichessVariants)) {
  const positions = fc
    .sample(randomChoices(60), { numRuns: 8, seed: 1 })
    .flatMap((choices) => [...gameByChoices(rules, choices)])
    .flatMap(({ position, move }) => (move ? [position] : []));
  const peers = positions.map((position) => setupPosition(name, parseFen(rules.toFen(position)).unwrap()).unwrap());
  const some = (list) => list.filter((_, index) => index % 100 === 0 || index === 25);

  const perft = () => sum(some(positions), (position) => rules.perft(position, 3));
  compare(
    `Perft, ${rules.name}`,
    { operations: perft(), format: perSecond, target: 4 },
    { tabiya: perft, chessops: () => sum(some(peers), (peer) => chessopsPerft(peer, 3)) },
  );
  compare(
    `Move list, ${rules.name}`,
    { operations: positions.length, target: 2 },
    {
      tabiya: () => sum(positions, (position) => rules.legalMoves(position).length),
      chessops: () => sum(peers, (peer) => chessopsMoves(peer).length),
    },
  );
}

const bestOf = (runs, measure) => Math.min(...Array.from({ length: runs }, measure));

const elapsedNs = (run) => {
  const start = performance.now();
  run();
  return (performance.now() - start) * 1e6;
};

for (const [rules, depth, target] of [
  [capablanca, 5, 2],
  [shatranj, 6, 1],
  [shako, 4, 1],
]) {
  const { name, initialPosition, definition } = rules;
  if (!isWanted(`Perft, ${name}`)) continue;
  const nodes = rules.perft(initialPosition, depth);
  const native = (plies) => fairyStockfishPerft(name, [definition.start], plies)[0];
  const startUp = bestOf(2, () => elapsedNs(() => native(1)));
  const timeOf = (count) => bestOf(2, () => elapsedNs(() => strictEqual(count(), nodes)));
  const figures = {
    tabiya: timeOf(() => rules.perft(initialPosition, depth)) / nodes,
    'Fairy-Stockfish': (timeOf(() => native(depth)) - startUp) / nodes,
  };
  report(`Perft, ${name}`, figures, perSecond, { target });
}

/** Milliseconds in a new process, so that nothing is compiled or warm. */
function firstMoveList(name) {
  const script = `
    import { ${name} as rules } from 'tabiya/variants';
    const start = performance.now();
    rules.legalMoves(rules.initialPosition);
    console.log(String(performance.now() - start));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: import.meta.dirname }));
}

for (const { name } of allVariants) {
  const row = `First move list, ${name}`;
  if (!isWanted(row)) continue;
  const format = (ms) => `${ms.toFixed(1)} ms`;
  report(row, { tabiya: bestOf(3, () => firstMoveList(name)), budget: 10 }, format, { target: 1 });
}
