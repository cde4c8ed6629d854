import { execFileSync } from 'node:child_process';

/** Node counts from Debian's fairy-stockfish, one for each FEN. */
export function fairyStockfishPerft(variant, fens, depth) {
  const commands = fens.map((fen) => `position fen ${fen}\ngo perft ${depth}\n`);
  const input = `uci\nsetoption name UCI_Variant value ${variant}\n${commands.join('')}quit\n`;
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/games` };
  const output = execFileSync('fairy-stockfish', { input, env, encoding: 'utf8' });
  // It would play standard chess instead.
  if (!new RegExp(` var ${variant}\\b`).test(output)) throw new Error(`This fairy-stockfish has no ${variant}`);
  return [...output.matchAll(/Nodes searched: (\d+)/g)].map(([, nodes]) => Number(nodes));
}
