import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ai } from 'js-chess-engine';
import { initialPosition, play, toFen, unwrap } from 'tabiya';
import * as built from 'tabiya/engine';
import { startStockfish } from './stockfish.js';

// A contestant has `newGame(seed)`, and `move(game)`, which gives anything that `playMove` takes.

export const now = () => performance.now();

/** Lets the JIT compile the engine, as an idle worker does. It takes several searches: V8 starts over at the second. */
export const warmUp = (engine = built) => {
  for (let ply = 0, position = initialPosition; ply < 60; ply++) {
    const { move } = engine.search(position, { nodes: 15_000 });
    position = move ? unwrap(play(position, move)) : initialPosition;
  }
};

const warmed = new Set();

const tabiya = (options, engine = built) => {
  let perGame = {};
  if (!warmed.has(engine)) warmUp(engine);
  warmed.add(engine);
  return {
    newGame: (seed) => {
      perGame = { seed, memory: engine.createMemory() };
    },
    move: (game) => engine.search(game, { ...options, ...perGame, now }).move,
  };
};

/** The depth at which Stockfish 15's limiter picks its move. What it searches after that changes nothing. */
const pickingDepth = (elo) => 1 + Math.floor(((elo - 1346.6) / 143.4) ** (1 / 0.806));

const stockfish = async (elo, { moveTime, nodes }) => {
  const limit = nodes ? `nodes ${nodes}` : moveTime ? `movetime ${moveTime}` : `depth ${pickingDepth(elo)}`;
  const engine = await startStockfish({ UCI_LimitStrength: true, UCI_Elo: elo });
  return {
    newGame: engine.newGame,
    move: async (game) => (await engine.go(game, limit)).move,
  };
};

/** At its top level, for as long as it likes. It names no piece when it promotes, and a game then takes a queen. */
const jsChessEngine = () => ({
  newGame: () => {},
  move: (game) => {
    const [[from, to]] = Object.entries(ai(toFen(game.position), { level: 5, play: false }).move);
    return { from: from.toLowerCase(), to: to.toLowerCase() };
  },
});

/** `tabiya`, `level:N`, `elo:N`, `stockfish:ELO`, `js-chess-engine`, or `build:FOLDER` for another built copy of the package. */
export const contestantNamed = async (name, limits) => {
  const [, kind, detail] = /^([^:]*):?(.*)$/.exec(name);
  if (kind === 'tabiya') return tabiya(limits);
  if (kind === 'level' || kind === 'elo') return tabiya({ ...limits, [kind]: Number(detail) });
  if (kind === 'stockfish' && detail) return stockfish(Number(detail), limits);
  if (kind === 'js-chess-engine') return jsChessEngine();
  if (kind === 'build') return tabiya(limits, await import(pathToFileURL(join(detail, 'dist/engine.js')).href));
  throw new Error(
    `Unknown contestant ${name}: use tabiya, level:N, elo:N, stockfish:ELO, js-chess-engine or build:FOLDER`,
  );
};
