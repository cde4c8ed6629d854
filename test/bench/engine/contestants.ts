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

export const tabiya = (options, engine = built) => {
  let perGame = {};
  warmUp(engine);
  return {
    newGame: (seed) => {
      perGame = { seed, memory: engine.createMemory() };
    },
    move: (game) => engine.search(game, { ...options, ...perGame, now }).move,
  };
};

const stockfish = async (elo, { moveTime, nodes }) => {
  const engine = await startStockfish({ UCI_LimitStrength: true, UCI_Elo: elo });
  return {
    newGame: engine.newGame,
    move: async (game) => (await engine.go(game, nodes ? `nodes ${nodes}` : `movetime ${moveTime}`)).move,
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

/** `stockfish:ELO`, `js-chess-engine`, `level:N`, or `build:PATH` for another build's engine.js. */
export const opponentNamed = async (name, limits) => {
  const [, kind, detail] = /^([^:]*):?(.*)$/.exec(name);
  if (kind === 'stockfish' && detail) return stockfish(detail, limits);
  if (kind === 'js-chess-engine') return jsChessEngine();
  if (kind === 'level') return tabiya({ ...limits, level: Number(detail) });
  if (kind === 'build') return tabiya(limits, await import(pathToFileURL(detail).href));
  throw new Error(`Unknown opponent ${name}: use stockfish:ELO, js-chess-engine, level:N or build:PATH`);
};
