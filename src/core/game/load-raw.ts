import { type Either, flatMap, right } from '#either';
import { pipe } from '#function';
import { allFields, anArray, anObject, type Fields, isFields, oneOf } from '../input/fields.js';
import type { ChessError } from '../values/errors.js';
import { quote } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import { type Diagram, isSamePosition, type Position, type Variant } from '../values/position.js';
import type { Game } from './game.js';
import type { GameRules } from './game-rules.js';
import { type GameRecord, MAX_PLIES, type RecordedMove, readSaved, replayGame, tooLong } from './replay.js';
import { asUnloadable, restoreState, unloadable } from './saved-state.js';

export type Line<V extends Variant> = Pick<GameRecord<V>, 'start' | 'moves' | 'undone'>;

export const checkVersion = (field: string, version: unknown, known: number): Either<ChessError, unknown> =>
  typeof version === 'number' && version > known
    ? unloadable(field, `its format is version ${version}, which needs a newer tabiya`)
    : readSaved(field, version, oneOf(known));

export const checkVariant = <V extends Variant>(rules: GameRules<V>, variant: unknown): Either<ChessError, unknown> =>
  variant === rules.name
    ? right(variant)
    : unloadable('variant', `it is a game of ${quote(variant)}, not of ${quote(rules.name)}`);

export const rebuild = <V extends Variant>(
  rules: GameRules<V>,
  saved: Fields,
  line: Line<V>,
): Either<ChessError, Game<V>> => {
  const { players, policy = null, autoQueen, clock } = saved;
  const settings = { players, policy, autoQueen, timeControl: isFields(clock) ? clock.control : null };
  return flatMap(asUnloadable(replayGame(rules, { ...settings, ...line } as GameRecord<V>)), (game) =>
    restoreState(game, saved),
  );
};

const isCopyOf = (position: Position<Variant>, stored: unknown): boolean =>
  isFields(stored) &&
  stored.turn === position.turn &&
  stored.variant === position.variant &&
  stored.halfmoves === position.halfmoves &&
  stored.fullmoves === position.fullmoves &&
  isSamePosition(position, stored as unknown as Position<Variant>);

/** A raw game also stores what its moves imply. If the two disagree, there is no telling which was damaged. */
const checkImplied = <V extends Variant>(
  game: Game<V>,
  raw: Fields,
  plies: readonly Fields[],
): Either<ChessError, Game<V>> => {
  const index = [...game.history, ...game.future].findIndex(({ san, color, position }, index) => {
    const stored = plies[index]!;
    return stored.san !== san || stored.color !== color || !isCopyOf(position, stored.position);
  });
  const played = game.history.length;
  if (index >= 0) {
    const field = index < played ? `history.${index}` : `future.${index - played}`;
    return unloadable(field, `${field} does not follow from the moves before it`);
  }
  return isCopyOf(game.position, raw.position)
    ? right(game)
    : unloadable('position', 'its position does not follow from its moves');
};

/** A save leaves out the fields that hold their usual value. A raw game that lacks one has lost it. */
const checkComplete = (raw: Fields): Either<ChessError, unknown> => {
  const lost = ['reason', 'players', 'clock', 'drawOffer', 'takebackRequest', 'autoQueen'].find(
    (field) => raw[field] === undefined,
  );
  return lost ? unloadable(lost, `its ${lost} is missing`) : right(raw);
};

const toRecordedMove = <V extends Variant>({ move, timeLeft }: Fields): RecordedMove<V> => ({
  move: move as MoveInput<V>,
  timeLeft: timeLeft as number | null,
});

/** Checks every field of a `Game` from outside and replays its moves, to give a frozen copy that can be trusted. */
export const loadRawGame = <V extends Variant>(rules: GameRules<V>, raw: Fields): Either<ChessError, Game<V>> =>
  pipe(
    checkVersion('formatVersion', raw.formatVersion, 1),
    flatMap(() => readSaved('start', raw.start, anObject)),
    flatMap(({ variant }) => checkVariant(rules, variant)),
    flatMap(() => checkComplete(raw)),
    flatMap(() =>
      allFields({
        start: asUnloadable(rules.toPosition(raw.start as Diagram<V>), 'start'),
        history: readSaved('history', raw.history, anArray),
        future: readSaved('future', raw.future, anArray),
      }),
    ),
    flatMap(({ start, history, future }) => {
      if (history.length + future.length > MAX_PLIES) return tooLong();
      const plies = [...history, ...future];
      if (!plies.every(isFields)) return unloadable('history', 'one of its moves is not an object');
      const line = { start: Object.freeze({ ...start }), moves: plies.map(toRecordedMove<V>), undone: future.length };
      return flatMap(rebuild(rules, raw, line), (game) => checkImplied(game, raw, plies));
    }),
  );
