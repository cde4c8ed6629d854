import { initialPosition, parseFen, unwrap } from 'tabiya';
import { findOpening } from 'tabiya/openings';
import { mainline, toGame } from 'tabiya/pgn';
import { expect, it } from 'vitest';
import { only } from '../../support/pgn.js';

const line = (text) => mainline(only(text));

it('names a position, whatever its move counters', () => {
  const position = unwrap(parseFen('rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6 7 30'));
  expect(findOpening(position)).toEqual({ eco: 'B20', name: 'Sicilian Defense', moves: ['e4', 'c5'] });
});

it('finds a transposition', () => {
  expect(findOpening(line('c4 e6 Nc3 Nf6 d4 Bb4'))).toMatchObject({ eco: 'E20', name: 'Nimzo-Indian Defense' });
});

it('gives a game or a line the last name on its way', () => {
  const text = 'e4 e5 Nf3 Nc6 Bb5 h5 h4 Rh6';
  expect(findOpening(unwrap(toGame(only(text)))).name).toBe('Ruy Lopez');
  expect(findOpening(line(text)).name).toBe('Ruy Lopez');
  expect(findOpening(line(text).at(-1).position)).toBeNull();
});

it('has no name for the start, or for another variant', () => {
  expect([initialPosition, [], line('[Variant "Chess960"] e4 c5')].map(findOpening)).toEqual([null, null, null]);
  expect(() => findOpening('e4')).toThrow('Not a position, a game or a line: "e4"');
});
