import { type Either, flatMap, map, right } from '#either';
import { pipe } from '#function';
import {
  aBoolean,
  aColor,
  aDuration,
  allFields,
  aMoment,
  anObject,
  aString,
  type Expectation,
  type Fields,
  oneOf,
  orNull,
} from '../input/fields.js';
import type { ChessError } from '../values/errors.js';
import { malformed } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import type { Clock } from './clock.js';
import {
  amend,
  type Game,
  type GameResult,
  type GameStatus,
  isOver,
  isPlaying,
  overStatuses,
  playingStatuses,
} from './game.js';
import { readSaved } from './replay.js';
import { plyBeforeLastMove } from './takebacks.js';

export const unloadable = (field: string, cause: string): Either<ChessError, never> =>
  malformed('invalid-save', field, `Cannot load the game: ${cause}`);

/** A refusal of some part of a save, such as its FEN or its time control, as a refusal of the save. */
export const asUnloadable = <A>(part: Either<ChessError, A>, field?: string): Either<ChessError, A> =>
  part._tag === 'Left' && part.left.kind !== 'invalid-save' && 'field' in part.left
    ? unloadable(field ?? part.left.field, part.left.message)
    : part;

const resultsOf = (status: GameStatus): Expectation<GameResult> => {
  if (!isOver({ status }) || status === 'aborted') return oneOf('*');
  if (status === 'draw') return oneOf('1/2-1/2');
  return status === 'checkmate' ? oneOf('1-0', '0-1') : oneOf('1-0', '0-1', '1/2-1/2');
};

/** Offers stand and clocks run only during play. */
const duringPlay = <A>(status: GameStatus, expected: Expectation<A>): Expectation<A | null> =>
  isPlaying({ status }) ? orNull(expected) : oneOf(null);

const readClock = (replayed: Clock | null, saved: unknown, status: GameStatus): Either<ChessError, Clock | null> => {
  if (saved === undefined || saved === null) return right(null);
  return flatMap(readSaved('clock', saved, anObject), ({ white, black, runningSince, timesFirstMove }) =>
    replayed === null
      ? unloadable('clock.control', 'its clock has no time control')
      : allFields({
          control: right(replayed.control),
          white: readSaved('clock.white', white, aDuration),
          black: readSaved('clock.black', black, aDuration),
          runningSince: readSaved('clock.runningSince', runningSince, duringPlay(status, aMoment)),
          timesFirstMove: readSaved('clock.timesFirstMove', timesFirstMove, aBoolean),
        }),
  );
};

const checkCoherence = <V extends Variant>(game: Game<V>): Either<ChessError, Game<V>> => {
  const { status, players, history, future, takebackRequest } = game;
  if (status === 'waiting' && (history.length + future.length > 0 || (players.white && players.black)))
    return unloadable('status', 'it is waiting for players, yet has moves or has both players');
  if (takebackRequest && plyBeforeLastMove(game, takebackRequest) < 0)
    return unloadable('takebackRequest', 'a side that has not moved is asking for a takeback');
  return right(game);
};

/** Gives a replayed game what its moves do not imply: the recorded ending, clock and offers, checked for shape only. */
export const restoreState = <V extends Variant>(game: Game<V>, saved: Fields): Either<ChessError, Game<V>> =>
  pipe(
    readSaved('status', saved.status, oneOf('waiting', ...playingStatuses, ...overStatuses)),
    flatMap((status) =>
      allFields({
        status: right(isPlaying({ status }) ? game.status : status),
        reason: readSaved<string | null>('reason', saved.reason ?? null, isOver({ status }) ? aString : oneOf(null)),
        result: readSaved('result', saved.result, resultsOf(status)),
        clock: readClock(game.clock, saved.clock, status),
        drawOffer: readSaved('drawOffer', saved.drawOffer ?? null, duringPlay(status, aColor)),
        takebackRequest: readSaved('takebackRequest', saved.takebackRequest ?? null, duringPlay(status, aColor)),
      }),
    ),
    map((state) => amend(game, state)),
    flatMap(checkCoherence),
  );
