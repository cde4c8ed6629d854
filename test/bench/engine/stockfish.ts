import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { toFen, toUci } from 'tabiya';

const MATE = 30_000;

/** Starts Stockfish on one thread, with these UCI options. It ends with this process, when its input closes. */
export const startStockfish = async (options = {}) => {
  const child = spawn(process.env.STOCKFISH ?? '/usr/games/stockfish', { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (commands, lastWord) => {
    child.stdin.write(`${commands.join('\n')}\n`);
    const heard = [];
    while (!heard.at(-1)?.startsWith(lastWord)) {
      const { value, done } = await lines.next();
      if (done || value.startsWith('No such option')) throw new Error(`Stockfish failed: ${value ?? heard.at(-1)}`);
      heard.push(value);
    }
    return heard;
  };
  const settings = Object.entries(options).map(([name, value]) => `setoption name ${name} value ${value}`);
  await ask(['uci', ...settings, 'isready'], 'readyok');
  return {
    newGame: () => ask(['ucinewgame', 'isready'], 'readyok'),
    /** Its move, and its score for the side to move. */
    go: async (game, limit) => {
      const moves = game.history.map((ply) => toUci(ply.move)).join(' ');
      const heard = await ask([`position fen ${toFen(game.start)} moves ${moves}`, `go ${limit}`], 'bestmove');
      const [, unit, amount] = /score (cp|mate) (-?\d+)/.exec(heard.findLast((line) => line.includes(' score ')));
      return { move: heard.at(-1).split(' ')[1], score: unit === 'cp' ? Number(amount) : Math.sign(amount) * MATE };
    },
  };
};

const PROBE_EVERY = 4;
const DECISIVE = 400;
const LEVEL = 10;
const EARLIEST_DRAW = 40;

export const adjudicationRule =
  `Every ${PROBE_EVERY} plies a separate full-strength Stockfish searches to depth 10. Two probes in a row of ` +
  `${DECISIVE} cp or more win for that side. From move ${EARLIEST_DRAW}, four in a row within ${LEVEL} cp draw.`;

/** Ends hopeless and dead games by `adjudicationRule`. It does not know who plays which side. */
export const startReferee = async () => {
  const engine = await startStockfish();
  let scores = [];
  const allOfLast = (count, holds) => scores.length >= count && scores.slice(-count).every(holds);
  return {
    newGame: () => {
      scores = [];
      return engine.newGame();
    },
    verdict: async (game) => {
      // Games begin with White, so the score is White's.
      if (game.history.length % PROBE_EVERY !== 0) return null;
      scores.push((await engine.go(game, 'depth 10')).score);
      if (allOfLast(2, (score) => score >= DECISIVE)) return '1-0';
      if (allOfLast(2, (score) => score <= -DECISIVE)) return '0-1';
      return game.position.fullmoves >= EARLIEST_DRAW && allOfLast(4, (score) => Math.abs(score) <= LEVEL)
        ? '1/2-1/2'
        : null;
    },
  };
};
