import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createOnlineGame, joinOnlineGame } from 'tabiya/online';
import { createAnalyserMachine, enginePlayer } from 'tabiya/players';
import { WebSocket } from 'ws';
import { createActor, waitFor } from 'xstate';
import { root } from '../support/markdown.js';
import { startListener } from '../support/processes.js';
import { formatTime, printHeader, printRow } from './harness.js';
import { longGame } from './states.js';
import { median } from './timing.js';

const timed = async (action) => {
  const began = performance.now();
  await action();
  return 1e6 * (performance.now() - began);
};

const row = (name, times) => printRow(name, formatTime(median(times)), formatTime(Math.max(...times)));

printHeader('Round trip', 'Median', 'Slowest');

// A search of one node, so that nearly all of the time is the trip's.
const ask = (analyser, game) =>
  timed(async () => {
    analyser.send({ type: 'analyse', game, limits: { nodes: 1 } });
    const { context } = await waitFor(analyser, (state) => !state.matches({ running: 'analysing' }));
    if (!context.result?.move) throw new Error(context.error?.message ?? 'The worker gave no move');
  });

const games = [80, 800].map((plies) => longGame(plies).game);
const analysers = Array.from({ length: 3 }, () => createActor(createAnalyserMachine({ engine: enginePlayer() })));
const firstAnswers = [];
for (const analyser of analysers) firstAnswers.push(await timed(() => ask(analyser.start(), games[0])));
row("A new worker's first answer", firstAnswers);
for (const game of games) {
  const times = [];
  while (times.length < 100) times.push(await ask(analysers[0], game));
  row(`A worker's later answers, at ply ${game.history.length}`, times);
}
for (const analyser of analysers) analyser.stop();

const folder = mkdtempSync(join(tmpdir(), 'tabiya-bench-'));
const flags = ['--port', '0', '--database', join(folder, 'games.sqlite'), '--limit', 'messagesPerSecond=1000000'];
const { url, stop } = await startListener([join(root, 'dist/cli.js'), 'serve', ...flags]);
const clients = [];
try {
  clients.push(createOnlineGame({ url, WebSocket, color: 'white', policy: 'fide' }));
  const { gameId } = await clients[0].until((state) => state.gameId);
  clients.push(joinOnlineGame({ url, WebSocket, gameId }));
  await Promise.all(clients.map((client) => client.until(({ game }) => game?.status === 'active')));
  const times = [];
  for (const [ply, { move }] of games[1].history.entries()) {
    const isKnown = ({ game, pending, refusal }) => {
      if (refusal) throw new Error(refusal.message);
      return game.history.length > ply && pending.length === 0;
    };
    const play = () => {
      clients[ply % 2].send({ type: 'move', move });
      return Promise.all(clients.map((client) => client.until(isKnown)));
    };
    times.push(await timed(play));
  }
  row('A move through the server on SQLite, plies 1 to 80', times.slice(0, 80));
  row('A move through the server on SQLite, plies 721 to 800', times.slice(-80));
} finally {
  for (const client of clients) client.close();
  await stop();
  rmSync(folder, { recursive: true });
}
