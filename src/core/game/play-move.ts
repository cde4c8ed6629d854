import { type Either, right } from '#either';
import type { ChessError } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import type { Variant } from '../values/position.js';
import { checkGame, withoutThrowing } from './check-game.js';
import { flagDeadline } from './clock.js';
import { flag } from './concessions.js';
import { checkEvent, type GameEvent, type MoveEvent } from './events.js';
import { type Game, isPlaying } from './game.js';
import type { GameRules } from './game-rules.js';
import { move } from './move.js';
import { outOfPhase } from './phase.js';

/** Runs a well-formed event's step, unless the flag fell first: then the game ends on time, whatever the event was. */
export const inTime = <V extends Variant, Event extends GameEvent<V>>(
  rules: GameRules<V>,
  game: Game<V>,
  event: Event,
  step: (rules: GameRules<V>, game: Game<V>, event: Event, at: number) => Either<ChessError, Game<V>>,
): Either<ChessError, Game<V>> => {
  const checked = checkEvent(game, event);
  if (checked._tag === 'Left') return checked;
  // Only a game whose clock cannot be running gets here without a time.
  const { at = 0 } = event;
  const deadline = event.type === 'load' ? null : flagDeadline(game);
  return deadline !== null && at >= deadline ? right(flag(rules, game, at)) : step(rules, game, event, at);
};

export const playMove = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  input: MoveInput<V>,
  at?: number,
): Either<ChessError, Game<V>> =>
  withoutThrowing(() => {
    const checked = checkGame(rules, game);
    if (checked._tag === 'Left') return checked;
    const event: MoveEvent<V> = { type: 'move', move: input, at };
    return isPlaying(checked.right) ? inTime(rules, checked.right, event, move) : outOfPhase(checked.right);
  });
