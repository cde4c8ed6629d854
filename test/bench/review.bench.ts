import { initialPosition, unwrap } from 'tabiya';
import { toSvg } from 'tabiya/diagram';
import { mainline, parsePgn } from 'tabiya/pgn';
import { analyseGame, evaluate } from 'tabiya/players';
import { reviewGame } from 'tabiya/review';
import { crazyhouse, raumschach, standard } from 'tabiya/variants';
import { formatTime, isWanted, printHeader, printRow } from './harness.js';
import { realGames } from './real-games.js';
import { median, timeOf } from './timing.js';

// Each call at its usual size and at ten times that. No peer has any of them.

const gameOf = (sans, comment = (_ply) => '') =>
  parsePgn(sans.map((san, ply) => `${san} ${comment(ply)}`).join(' '))[0];

const real = realGames(3, 80).map((plies) => plies.slice(0, 80).map(({ san }) => san));

/** No real game has 800 plies, so this one goes on from a real opening with quiet moves that repeat no position. */
function longGame(length) {
  const sans = real[0].slice(0, 20);
  let { position } = mainline(gameOf(sans)).at(-1);
  const seen = new Set();
  while (sans.length < length) {
    const moves = standard.legalMoves(position).map((move) => unwrap(standard.describeMove(position, move)));
    const quiet = moves.filter((one) => !one.captured && !one.check && !one.outcome && !seen.has(one.position.board));
    const wantsPawn = position.halfmoves > 40;
    const fitting = quiet.filter(({ piece }) => (piece === 'p') === wantsPawn);
    const choices = [fitting, quiet, moves].find(({ length: count }) => count > 0);
    const chosen = choices[(sans.length * 7919) % choices.length];
    ({ position } = chosen);
    seen.add(position.board);
    sans.push(chosen.san);
  }
  return sans;
}

const long = longGame(800);
const evaluated = (sans) => gameOf(sans, (ply) => `{[%eval ${((ply * ply) % 31) / 10}]}`);
const arrows = (count) =>
  Array.from({ length: count }, (_, index) => ({ from: standard.squares[index], to: standard.squares[63 - index] }));
const { position: middlegame } = mainline(gameOf(real[0]))[29];

const repeated =
  (call, input, options = {}) =>
  () =>
    timeOf(() => call(input, options));

/** The median over some inputs, the start of the engines included. */
const awaited =
  (call, inputs, options = {}) =>
  async () => {
    const times = [];
    for (const input of inputs) {
      const start = performance.now();
      await call(input, options);
      times.push((performance.now() - start) * 1e6);
    }
    return median(times);
  };

const rows = {
  'reviewGame, 80 plies': repeated((game) => unwrap(reviewGame(game)), evaluated(real[0])),
  'reviewGame, 800 plies': repeated((game) => unwrap(reviewGame(game)), evaluated(long)),
  'evaluate, the default 200,000 nodes': awaited(evaluate, Array(3).fill(middlegame)),
  'evaluate, 2,000,000 nodes': awaited(evaluate, [middlegame], { nodes: 2_000_000 }),
  'analyseGame, 80 plies': awaited(
    analyseGame,
    real.map((sans) => gameOf(sans)),
  ),
  'analyseGame, 800 plies': awaited(analyseGame, [gameOf(long)]),
  'toSvg, the start': repeated(toSvg, initialPosition),
  'toSvg, with 6 arrows': repeated(toSvg, middlegame, { shapes: arrows(6) }),
  'toSvg, with 60 arrows': repeated(toSvg, middlegame, { shapes: arrows(60) }),
  'toSvg, crazyhouse': repeated(toSvg, crazyhouse.initialPosition),
  'toSvg, Raumschach': repeated(toSvg, raumschach.initialPosition),
};

printHeader('Call', 'Time');
for (const [name, measure] of Object.entries(rows)) if (isWanted(name)) printRow(name, formatTime(await measure()));
