import { type Either, flatMap, left, map, mapLeft, right } from '#either';
import { pipe } from '#function';
import { aDuration, aString, fieldReader } from '../input/fields.js';
import { type InputKind, type InvalidInput, invalid, malformed, type UnplayableMove } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { clockAfter } from './clock.js';
import { amend, type Game, type GameRules, type Ply, playingStatus } from './game.js';
import { toPly } from './move.js';
import { type GameOptions, setUpGame } from './new-game.js';

export type InvalidSave = InvalidInput<'invalid-save'>;

/** Why a stored game did not open. */
export type LoadError = InvalidSave | UnplayableMove;

/** Over five times the longest game that the FIDE rules allow. */
export const MAX_PLIES = 100_000;

/** A move as a save or a PGN records it. */
export interface RecordedMove<V extends Variant> {
  readonly move: MoveInput<V>;
  /** The mover's milliseconds after it. */
  readonly timeLeft: number | null;
  readonly comment?: string | null | undefined;
}

/** A game as it was written down. */
export interface GameRecord<V extends Variant> extends Omit<GameOptions, 'fen' | 'waitForPlayers'> {
  readonly start: Position<V>;
  readonly moves: readonly RecordedMove<V>[];
  /** How many of the last moves stand undone. Default: 0. */
  readonly undone?: number;
}

export const readSaved = /* @__PURE__ */ fieldReader('invalid-save', 'Cannot load the game');

export const unloadable = (field: string, cause: string): Either<InvalidSave, never> =>
  malformed('invalid-save', field, `Cannot load the game: ${cause}`);

/** A refusal of some part of a save, such as its FEN or its time control, as a refusal of the save. */
export const asUnloadable = <A>(part: Either<InvalidInput<InputKind>, A>, field?: string): Either<InvalidSave, A> =>
  pipe(
    part,
    mapLeft((error) =>
      error.kind === 'invalid-save'
        ? (error as InvalidSave)
        : invalid('invalid-save', field ?? error.field, `Cannot load the game: ${error.message}`),
    ),
  );

export const tooLong = (): Either<InvalidSave, never> => unloadable('moves', `it has more than ${MAX_PLIES} plies`);

const replayMoves = <V extends Variant>(
  rules: GameRules<V>,
  { start, moves }: GameRecord<V>,
): Either<LoadError, Ply<V>[]> => {
  if (moves.length > MAX_PLIES) return tooLong();
  const line: Ply<V>[] = [];
  let position = start;
  for (const { move, timeLeft, comment = null } of moves) {
    const ply = line.length + 1;
    const played = rules.describeMove(position, move);
    if (played._tag === 'Left') {
      const message = `Cannot load the game at ply ${ply}: ${played.left.message}`;
      return left({ kind: 'unplayable-move', message, ply, cause: played.left });
    }
    if (timeLeft !== null) {
      const time = readSaved(`the time at ply ${ply}`, timeLeft, aDuration);
      if (time._tag === 'Left') return time;
    }
    if (comment !== null) {
      const text = readSaved(`the comment at ply ${ply}`, comment, aString);
      if (text._tag === 'Left') return text;
    }
    line.push(toPly(played.right, timeLeft, comment));
    position = played.right.position;
  }
  return right(line);
};

/**
 * Builds a game from its record, in time linear in its length. Every move must be legal, but no ending is judged:
 * the game comes back in play, with its clock stopped at the recorded times.
 */
export const replayGame = <V extends Variant>(rules: GameRules<V>, record: GameRecord<V>): Either<LoadError, Game<V>> =>
  flatMap(asUnloadable(setUpGame(rules, readSaved, record.start, { ...record })), (game) =>
    pipe(
      replayMoves(rules, record),
      map((line) => {
        const played = line.length - (record.undone ?? 0);
        const history = Object.freeze(line.slice(0, played));
        const position = history.at(-1)?.position ?? game.start;
        return amend(game, {
          status: playingStatus(rules, position),
          position,
          history,
          future: Object.freeze(line.slice(played)),
          clock: game.clock && clockAfter(game.clock.control, history),
        });
      }),
    ),
  );
