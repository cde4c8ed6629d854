import { newGame, unwrap } from 'tabiya';
import { createAnalysisKit, createGameKit, initialGame, newAnalysis } from 'tabiya/machines';
import { findOpening } from 'tabiya/openings';
import { fromGame, mainline, parsePgn } from 'tabiya/pgn';
import { atomic, defineVariant } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { only } from '../../support/pgn.js';

const wrapped = () => defineVariant({ ...atomic.definition, name: 'homeMade' });

it.each([
  ['a PGN game for a Game', () => fromGame(only('e4')), 'This is not a game'],
  ['an Either for a Game', () => fromGame(newGame()), 'not an Either: unwrap it'],
  ['a variant game without its rules', () => fromGame(createGameKit(atomic).initialGame), 'a game of "atomic"'],
  ['a PGN game for a line', () => findOpening(only('e4')), 'pass its mainline'],
  ['one variant for the list to read', () => parsePgn('e4', { variants: atomic }), 'variants must be an array'],
  ['one variant for the list to replay', () => mainline(only('e4'), { variants: atomic }), 'must be an array'],
  ['an Either among the variants', () => parsePgn('e4', { variants: [wrapped()] }), 'unwrap what defineVariant'],
  ['an Either for the rules of an analysis', () => createAnalysisKit(wrapped()), 'unwrap what defineVariant'],
  ['a Game for an Either', () => unwrap(initialGame), 'Not an Either'],
  ['nothing for an Either', () => unwrap(undefined), 'Not an Either'],
])('names the mistake of passing %s', (_, call, message) => {
  expect(call).toThrow(expect.objectContaining({ name: 'TypeError', message: expect.stringContaining(message) }));
});

it('says how to analyse a Game', () => {
  expect(newAnalysis({ game: initialGame }).left.message).toBe(
    'Cannot open the game: it is a Game, so pass it through fromGame',
  );
  expect(unwrap(newAnalysis({ game: fromGame(initialGame) })).position).toEqual(initialGame.position);
});
