import type { AnyActorLogic } from 'xstate';
import { type Either, left } from '#either';
import type { SearchResult } from '../../src/core/engine/options.js';
import type { GameEvent } from '../../src/core/game/events.js';
import { type Game, isPlaying } from '../../src/core/game/game.js';
import { sideName } from '../../src/core/game/players.js';
import type { ChessError } from '../../src/core/values/errors.js';
import { invalid, refuse } from '../../src/core/values/errors.js';
import type { Color, Standard, Variant } from '../../src/core/values/position.js';
import type { GameAnnouncement } from '../game/effects.js';
import type { GameKit } from '../game/kit.js';
import { isHuman, type PlayerError, type PlayerReport } from './player.js';

export interface Seating<V extends Variant = Standard> extends Readonly<Record<Color, AnyActorLogic>> {
  readonly kit: GameKit<V>;
}

export interface MatchError extends PlayerError {
  readonly color: Color;
}

/** The context of a match, as plain JSON. */
export interface Match<V extends Variant = Standard> {
  readonly game: Game<V>;
  /** Numbers the requests for a move. Only an answer to the latest is heard. */
  readonly request: number;
  /** What the player to move has found so far. */
  readonly progress: SearchResult<V> | null;
  /** Why the last event was refused. Null once the game changes. */
  readonly refusal: ChessError | null;
  /** Why the match is in `failed`. */
  readonly error: MatchError | null;
}

export type MatchEvent<V extends Variant = Standard> =
  GameEvent<V> | PlayerReport<V> | { readonly type: 'hurry' | 'retry' | 'match.ask' | 'match.newTurn' };

export type MatchAnnouncement<V extends Variant = Standard> =
  | GameAnnouncement<V>
  | { readonly type: 'refused'; readonly refusal: ChessError }
  | { readonly type: 'failed'; readonly error: MatchError };

/** The game's event that a player's answer, or an event from outside, stands for. It is stamped with the time. */
export const gameEventOf = <V extends Variant>(event: MatchEvent<V>, now: number): GameEvent<V> => {
  const given = event.type === 'player.move' ? { type: 'move', move: event.move, claimDraw: event.claimDraw } : event;
  return { ...given, at: ('at' in given ? given.at : undefined) ?? now } as GameEvent<V>;
};

/** The step for an event from outside, where a move is taken only for a person's seat. */
export const stepFromOutside = <V extends Variant>(
  seating: Seating<V>,
  game: Game<V>,
  event: GameEvent<V>,
): Either<ChessError, Game<V>> =>
  event.type === 'move' && isPlaying(game) && !isHuman(seating[game.position.turn])
    ? refuse('not-your-turn', `It is ${sideName(game.position.turn)}'s turn, and the computer plays that side`)
    : seating.kit.step(game, event);

/** The step for the answer of the player to move. */
export const stepForAnswer = <V extends Variant>(
  { kit }: Seating<V>,
  game: Game<V>,
  event: GameEvent<V>,
): Either<ChessError, Game<V>> =>
  event.type === 'move' && event.move === null
    ? left(invalid('invalid-move', 'move', 'It gave none, though there are legal moves'))
    : kit.step(game, event);

export const illegalAnswer = ({ position: { turn } }: Game<Variant>, { message }: ChessError): MatchError => ({
  kind: 'illegal-move',
  message: `${sideName(turn)}'s player did not give a legal move. ${message}`,
  color: turn,
});

/** Whether a move thought out for one game would be stale in the other. Offers and seats make no difference. */
export const isNewTurn = <V extends Variant>(before: Game<V>, game: Game<V>): boolean =>
  (['history', 'position', 'status', 'clock'] as const).some((field) => before[field] !== game[field]);
