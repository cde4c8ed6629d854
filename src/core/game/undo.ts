import { type Either, right } from '#either';
import type { ChessError } from '../values/errors.js';
import { refuse } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { rewindClock } from './clock.js';
import { boardEnding } from './draw-rules.js';
import { endedOnBoard, finish } from './ending.js';
import { amend, type Game, isOver, positionAt } from './game.js';
import type { GameRules } from './game-rules.js';
import { playingStatus } from './move.js';
import { outOfPhase } from './phase.js';

/** The game in play at another of its plies, with that ply's times and no offers. */
export const goToPly = <V extends Variant>(rules: GameRules<V>, game: Game<V>, ply: number, at: number): Game<V> => {
  const line = [...game.history, ...game.future];
  const history = Object.freeze(line.slice(0, ply));
  const position = positionAt(game, ply)!;
  return amend(game, {
    status: playingStatus(rules, position),
    reason: null,
    result: '*',
    position,
    history,
    future: Object.freeze(line.slice(ply)),
    clock: game.clock && rewindClock(game.clock, history, at),
    drawOffer: null,
    takebackRequest: null,
  });
};

export const undo = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  at: number,
): Either<ChessError, Game<V>> => {
  if (isOver(game) && !endedOnBoard(game)) return outOfPhase(game);
  if (game.history.length === 0) return refuse('nothing-to-undo', 'There is no move to undo');
  return right(goToPly(rules, game, game.history.length - 1, at));
};

export const redo = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  at: number,
): Either<ChessError, Game<V>> => {
  if (game.future.length === 0) return refuse('nothing-to-redo', 'There is no move to redo');
  const next = goToPly(rules, game, game.history.length + 1, at);
  // A move that had a reply did not end the game, even where a loaded game played on past a draw.
  const ending = next.future.length === 0 ? boardEnding(rules, next) : null;
  return right(ending ? finish(next, ending, at) : next);
};
