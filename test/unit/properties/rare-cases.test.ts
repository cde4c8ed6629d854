import fc from 'fast-check';
import { isPlaying, positionKey } from 'tabiya';
import { arbitraryGame, createOracle } from 'tabiya/testing';
import { standard as rules } from 'tabiya/variants';
import { beforeAll, describe, expect, it } from 'vitest';

const GAMES = Number(process.env.GAMES ?? 800);
const oracle = createOracle(rules.definition);

/** The pawn captures that the last move's double step invites, legal or not. A position keeps only the legal ones. */
function enPassantCaptures({ position, history }) {
  const enPassant = rules.toFen(position, { lastMove: history.at(-1)?.move }).split(' ')[3];
  return enPassant === '-' ? [] : oracle.moves({ ...position, enPassant }).filter((move) => move.enPassant);
}

const castlings = ({ position }) => (position.castling ? oracle.moves(position).filter((move) => move.castling) : []);

const CASES = {
  'en passant': (game) => enPassantCaptures(game).some(({ isLegal }) => isLegal),
  'en passant forbidden by a pin': (game) =>
    game.status !== 'check' && enPassantCaptures(game).some(({ isLegal }) => !isLegal),
  castling: (game) => castlings(game).some(({ isLegal }) => isLegal),
  'castling forbidden by an attack': (game) => castlings(game).some(({ isLegal }) => !isLegal),
  promotion: (game) => isPlaying(game) && rules.legalMoves(game.position).some(({ promotion }) => promotion),
  'a pin': ({ position }) => rules.pins(position).length > 0,
  'double check': ({ position }) => rules.checkers(position).length > 1,
  checkmate: ({ status }) => status === 'checkmate',
  stalemate: ({ status }) => status === 'stalemate',
  repetition: ({ position, history }) =>
    history.filter((ply) => positionKey(ply.position) === positionKey(position)).length > 1,
  'fifty moves': ({ position }) => position.halfmoves >= 100,
};

describe('the last position of a generated game', () => {
  let games;
  beforeAll(() => {
    games = fc.sample(arbitraryGame(rules), GAMES);
  });

  it.for(Object.entries(CASES))('has %s in more than one case in 200', async ([, holds], { annotate }) => {
    const share = games.filter(holds).length / GAMES;
    await annotate(`${(share * 100).toFixed(1)}%`);
    expect(share).toBeGreaterThan(1 / 200);
  });
});
