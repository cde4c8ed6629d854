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
import type { Variant } from '../values/position.js';
import type { Clock } from './clock.js';
import { endedIfStuck, endingImportedBy } from './ending.js';
import {
  amend,
  type Game,
  type GameResult,
  type GameRules,
  type GameStatus,
  type ImportedEnding,
  isOver,
  isPlaying,
  overStatuses,
  playingStatuses,
} from './game.js';
import { plyBeforeLastMove } from './offers.js';
import { type InvalidSave, readSaved, unloadable } from './replay.js';

const resultsOf = (status: GameStatus): Expectation<GameResult> => {
  if (!isOver({ status }) || status === 'aborted') return oneOf('*');
  if (status === 'draw') return oneOf('1/2-1/2');
  return status === 'checkmate' ? oneOf('1-0', '0-1') : oneOf('1-0', '0-1', '1/2-1/2');
};

/** Offers stand and clocks run only during play. */
const duringPlay = <A>(status: GameStatus, expected: Expectation<A>): Expectation<A | null> =>
  isPlaying({ status }) ? orNull(expected) : oneOf(null);

const readClock = (replayed: Clock | null, saved: unknown, status: GameStatus): Either<InvalidSave, Clock | null> => {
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

const readImportedEnding = (saved: unknown): Either<InvalidSave, ImportedEnding | null> =>
  saved === undefined || saved === null
    ? right(null)
    : flatMap(readSaved('importedEnding', saved, anObject), (ending) =>
        flatMap(readSaved('importedEnding.status', ending.status, oneOf(...overStatuses)), (status) =>
          allFields({
            status: right(status),
            reason: readSaved('importedEnding.reason', ending.reason, aString),
            result: readSaved('importedEnding.result', ending.result, resultsOf(status)),
            termination: readSaved('importedEnding.termination', ending.termination, orNull(aString)),
          }),
        ),
      );

const checkCoherence = <V extends Variant>(game: Game<V>): Either<InvalidSave, Game<V>> => {
  const { status, players, history, future, takebackRequest } = game;
  if (status === 'waiting' && (history.length + future.length > 0 || (players.white && players.black)))
    return unloadable('status', 'it is waiting for players, yet has moves or has both players');
  if (takebackRequest && plyBeforeLastMove(game, takebackRequest) < 0)
    return unloadable('takebackRequest', 'a side that has not moved is asking for a takeback');
  return right(game);
};

/** Gives a replayed game what its moves do not imply: the recorded ending, clock and offers, checked for shape only. */
export const restoreState = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  saved: Fields,
): Either<InvalidSave, Game<V>> =>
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
        comment: readSaved('comment', saved.comment ?? null, orNull(aString)),
        importedEnding: readImportedEnding(saved.importedEnding),
      }),
    ),
    map((state) => amend(game, { ...state, importedEnding: state.importedEnding ?? endingImportedBy(state) })),
    flatMap(checkCoherence),
    map((restored) => endedIfStuck(rules, restored)),
  );
