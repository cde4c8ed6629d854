import { normalizeMove } from 'chessops/chess';
import { makeFen, parseFen } from 'chessops/fen';
import { makeSan } from 'chessops/san';
import { makeUci, parseUci } from 'chessops/util';
import { setupPosition } from 'chessops/variant';
import fc from 'fast-check';
import { toUci, unwrap } from 'tabiya';
import * as variants from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { courier, extinction, makruk, xiangqi } from '../support/fairy-games.js';
import { fairyStockfishPerft } from '../support/fairy-stockfish.js';
import { chessopsMoves, gameByChoices, lichessVariants, randomChoices } from '../support/variant-games.js';

const GAMES = Number(process.env.TABIYA_RANDOM_GAMES ?? 16);

/** chessops writes castling as the king moving onto its rook. */
const asChessops = (peer, move) => normalizeMove(peer, parseUci(toUci(move)));

describe('random games', () => {
  it.each(Object.entries(lichessVariants))('of %s agree with chessops at every move', (name, rules) => {
    const agree = (picks, array) => {
      const shuffled = rules.definition.start.startsWith('rnbqkbnr/pppppppp/8/8') && array % 3 === 0;
      const fen = shuffled ? variants.chess960.toFen(unwrap(variants.chess960Position(array))) : rules.definition.start;
      const start = unwrap(rules.parseFen(fen));
      const peer = setupPosition(name, parseFen(rules.toFen(start)).unwrap()).unwrap();
      for (const { position, moves, move } of gameByChoices(rules, picks, start)) {
        const outcome = rules.outcome(position);
        // chessops knows dead positions by their material alone.
        if (outcome?.reason === 'dead-position') return;
        const canWin = (color) => !rules.isUnwinnable(position, color);
        expect({
          fen: rules.toFen(position),
          moves: moves.map((each) => makeUci(asChessops(peer, each))).sort(),
          winner: outcome && (outcome.winner ?? 'nobody'),
          canWin: outcome ? null : ['white', 'black'].map(canWin),
          san: move && unwrap(rules.toSan(position, move)),
        }).toEqual({
          fen: makeFen(peer.toSetup()),
          moves: chessopsMoves(peer).map(makeUci).sort(),
          winner: peer.isEnd() ? (peer.outcome().winner ?? 'nobody') : null,
          canWin: peer.isEnd() ? null : ['white', 'black'].map((color) => !peer.hasInsufficientMaterial(color)),
          // lichess's own PGN names the pawn in a drop, and chessops leaves it out.
          san: move && makeSan(peer, asChessops(peer, move)).replace(/^@/, 'P@'),
        });
        if (move) peer.play(asChessops(peer, move));
      }
    };
    fc.assert(fc.property(randomChoices(250), fc.noBias(fc.nat(959)), agree), { numRuns: GAMES, endOnFailure: true });
  });
});

describe('perft from random positions', () => {
  const { capablanca, gothic, losAlamos: losalamos, gardner, shatranj, shako } = variants;
  // Debian's build is older than Fairy-Stockfish's atomic.
  const { atomic: _, ...supported } = lichessVariants;
  const known = Object.entries({
    ...supported,
    capablanca,
    gothic,
    losalamos,
    gardner,
    shatranj,
    shako,
    xiangqi,
    makruk,
    courier,
    extinction,
  });

  it.each(known)('of %s agrees with Fairy-Stockfish', (name, rules) => {
    const positions = fc
      .sample(randomChoices(100), Math.ceil(GAMES / 4))
      .flatMap((picks) => [...gameByChoices(rules, picks)].filter((_, ply) => ply % 13 === 12))
      .map(({ position }) => position);
    const fens = positions.map((position) => rules.toFen(position));
    const expected = fairyStockfishPerft(name, fens, 3);
    expect(fens.length).toBeGreaterThan(5);
    expect(positions.map((position, index) => [fens[index], rules.perft(position, 3)])).toEqual(
      fens.map((fen, index) => [fen, expected[index]]),
    );
  });
});
