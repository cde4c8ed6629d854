import type { Either } from '#either';
import type { GameError } from './game/errors.js';
import type { PgnError } from './pgn/errors.js';
import type { RulesError } from './rules/errors.js';

/** Why input was refused: a plain object, tagged by `kind`, with a `message` that a player could read. */
export type ChessError = RulesError | GameError | PgnError;

/**
 * The value of a success. Throws on a refusal: an `Error` with its message, and the `ChessError` as `cause`.
 *
 * @example const position = unwrap(play(initialPosition, 'e4'));
 */
export const unwrap = <A>(result: Either<ChessError, A>): A => {
  if (result?._tag === 'Right') return result.right;
  if (result?._tag === 'Left') throw new Error(result.left.message, { cause: result.left });
  throw new TypeError('Not an Either: this value needs no unwrap');
};
