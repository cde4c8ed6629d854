import { parsePgn } from 'chessops/pgn';
import { describeMove, initialPosition, toFen, unwrap } from 'tabiya';
import { readCorpus } from '../support/corpus.js';

/** Games from the start position, each a list of `{ fen, san, move }`, with the FEN before the move. */
export const realGames = (count, minPlies = 20) =>
  parsePgn(readCorpus(process.env.BENCH_GAMES ?? 'pgn/collections/twic-01-232games.pgn'))
    .filter((game) => !game.headers.has('FEN'))
    .map((game) => [...game.moves.mainline()])
    .filter((nodes) => nodes.length >= minPlies)
    .slice(0, count)
    .map((nodes) => {
      let position = initialPosition;
      return nodes.map((node) => {
        // Copied through JSON, so that they are flat strings of their own, as from a file or a socket.
        const details = unwrap(describeMove(position, node.san));
        const ply = JSON.parse(JSON.stringify({ fen: toFen(position), san: details.san, move: details.move }));
        position = details.position;
        return ply;
      });
    });

/** The same order on every run. */
export const shuffled = (items) =>
  items
    .map((item, index) => ({ item, key: Math.imul(Math.imul(index + 1, 0x9e3779b1) >>> 7, 0x85ebca6b) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
