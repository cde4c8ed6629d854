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
