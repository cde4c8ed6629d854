import type { Either } from '#either';
import type { ChessError } from '../values/errors.js';
import { refuse } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { describeEnding } from './ending.js';
import type { Game } from './game.js';

/** The refusal of an event that needs a game in play, when it has not begun or is over. */
export const outOfPhase = (game: Game<Variant>): Either<ChessError, never> =>
  game.status === 'waiting'
    ? refuse('waiting-for-players', 'The game has not begun: it is waiting for its players')
    : refuse('game-over', `The game is over. ${describeEnding(game)}`);
