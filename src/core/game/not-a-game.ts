import { isFields } from '../input/fields.js';
import { quote } from '../values/errors.js';
import type { Game } from './game.js';

/** Why a value whose `field` is wrong is no game. It names the usual mix-ups. */
export const notAGame = (value: unknown, field: string): string => {
  if (!isFields(value)) return `Expected a game, not ${quote(value)}`;
  if ('_tag' in value) return 'Expected a game, not an Either: unwrap it';
  return 'board' in value
    ? 'Expected a game, not a position'
    : `This is not a game: its ${field} is missing or damaged`;
};

/** A field of the argument of a function that takes any variant's game. Every game has them all. */
export const fieldOf = <Given extends Partial<Record<keyof Game, unknown>>, Field extends keyof Given & string>(
  game: Given,
  field: Field,
): Given[Field] => {
  const value = game?.[field];
  if (value === undefined) throw new TypeError(notAGame(game, field));
  return value;
};
