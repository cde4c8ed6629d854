import { isUnwinnable, outcome, parseFen, toFen, unwrap } from 'tabiya';
import { mainline, parsePgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { corpusFiles, readCorpus, unwinnableVectors } from '../support/corpus.js';

const isProven = ({ fen, color }, effort = 'thorough') => isUnwinnable(unwrap(parseFen(fen)), color, { effort });

const swapCase = (text) =>
  text.replace(/[a-z]/gi, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));

/** The same question with the colours exchanged and the board turned half round, unless castling forbids it. */
const turned = ({ fen, color }) => {
  const [board, turn, castling, enPassant] = fen.split(' ');
  if (castling !== '-') return [];
  const passed = enPassant.replace(/\w/g, (sign) => 'hgfedcba63'['abcdefgh36'.indexOf(sign)]);
  return {
    fen: `${swapCase([...board].reverse().join(''))} ${turn === 'w' ? 'b' : 'w'} - ${passed}`,
    color: color === 'white' ? 'black' : 'white',
  };
};

const winnable = unwinnableVectors().filter(({ canWin }) => canWin);
const unwinnable = unwinnableVectors().filter(({ canWin }) => !canWin);

describe.each([
  ['as they are', (vector) => vector],
  ['turned round', turned],
])('the public test vectors, %s', (_, view) => {
  it('rule out no side that can win', () => {
    expect(winnable.length).toBeGreaterThan(800);
    expect(winnable.flatMap(view).filter((vector) => isProven(vector, 'quick') || isProven(vector))).toEqual([]);
  });

  it('rule out 95% of the sides that cannot', () => {
    const vectors = unwinnable.flatMap(view);
    expect(vectors.filter((vector) => isProven(vector)).length / vectors.length).toBeGreaterThan(0.95);
  });
});

it('rules out the winner at no point of a real game that ended in mate', () => {
  const games = corpusFiles('pgn/collections', '.pgn').flatMap((file) => parsePgn(readCorpus(file)));
  const mates = games
    .map((game) => mainline(game).map(({ position }) => position))
    .filter((line) => line.at(-1)?.variant === 'standard' && outcome(line.at(-1))?.status === 'checkmate');
  const wrong = mates.flatMap((line) => {
    const { winner } = outcome(line.at(-1));
    return line.filter((position) => isUnwinnable(position, winner, { effort: 'thorough' }));
  });
  expect(mates.length).toBeGreaterThan(100);
  expect(wrong.map((position) => toFen(position))).toEqual([]);
});

it('rules White out in just those timeout games that FIDE 6.9 draws', () => {
  const drawn = corpusFiles('endings/timeout-games', '.pgn').filter((file) => {
    const { position } = mainline(parsePgn(readCorpus(file))[0]).at(-1);
    return isUnwinnable(position, 'white', { effort: 'thorough' });
  });
  expect(drawn.map((file) => file.match(/(\d\d)_/)[1])).toEqual(['01', '02', '06', '07']);
});
