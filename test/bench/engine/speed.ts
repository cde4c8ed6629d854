import { Chess } from 'chessops/chess';
import { perft } from 'chessops/debug';
import { parseFen as parseSetup } from 'chessops/fen';
import { search } from 'tabiya/engine';
import { mainline, parsePgn } from 'tabiya/pgn';
import { readCorpus } from '../../support/corpus.js';
import { now, warmUp } from './contestants.js';

// `npm run engine:speed`. A node is a move played in the search. Perft runs between the searches, as a yardstick.

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const REFERENCE_PERFT = 8;
const NODES = 250_000;

/** In millions a second. */
const rateOf = (count) => {
  const start = now();
  return count() / (now() - start) / 1000;
};
const perftRate = () => rateOf(() => perft(Chess.fromSetup(parseSetup(KIWIPETE).unwrap()).unwrap(), 3));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const withError = (values) => {
  const deviation = Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1));
  return `${mean(values).toFixed(2)} ± ${(2 * deviation).toFixed(2)} M/s`;
};

const middlegames = parsePgn(readCorpus('pgn/collections/twic-01-232games.pgn'))
  .map((pgn) => mainline(pgn))
  .filter((plies) => plies.length > 80)
  .slice(0, 16)
  .map((plies, index) => plies[24 + index * 2].position);

warmUp();
for (let round = 0; round < 40; round++) perftRate();
const rounds = middlegames.map((position) => ({
  engine: rateOf(() => search(position, { nodes: NODES }).nodes),
  yardstick: mean(Array.from({ length: 5 }, perftRate)),
}));
console.log(`Search of ${rounds.length} middlegames: ${withError(rounds.map(({ engine }) => engine))}`);
console.log(`chessops, Kiwipete perft: ${withError(rounds.map(({ yardstick }) => yardstick))}`);
const scaled = rounds.map(({ engine, yardstick }) => (engine * REFERENCE_PERFT) / yardstick);
console.log(`Scaled to a perft of ${REFERENCE_PERFT} M/s: ${withError(scaled)}`);
