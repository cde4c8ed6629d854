import { type Either, flatMap, right } from '#either';
import { pipe } from '#function';
import { allFields, anArray, anObject, type Fields, isFields, oneOf } from '../input/fields.js';
import { quote } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import { type Diagram, isSamePosition, type Position, type Variant } from '../values/position.js';
import { FORMAT_VERSION, type Game, type GameRules } from './game.js';
import {
  asUnloadable,
  type GameRecord,
  type LoadError,
  MAX_PLIES,
  type RecordedMove,
  readSaved,
  replayGame,
  tooLong,
  unloadable,
} from './replay.js';
import { restoreState } from './saved-state.js';

export type Line<V extends Variant> = Pick<GameRecord<V>, 'start' | 'moves' | 'undone'>;

export const checkVersion = (field: string, version: unknown, latest: number): Either<LoadError, unknown> =>
  typeof version === 'number' && version > latest
    ? unloadable(field, `its format is version ${version}, which needs a newer tabiya`)
    : readSaved(field, version, oneOf(...Array.from({ length: latest }, (_, index) => index + 1)));

export const checkVariant = <V extends Variant>(rules: GameRules<V>, variant: unknown): Either<LoadError, unknown> =>
  variant === rules.name
    ? right(variant)
    : unloadable('variant', `it is a game of ${quote(variant)}, not of ${quote(rules.name)}`);

export const rebuild = <V extends Variant>(
  rules: GameRules<V>,
  saved: Fields,
  line: Line<V>,
): Either<LoadError, Game<V>> => {
  const { players, policy = null, autoQueen, tags, clock } = saved;
  const settings = { players, policy, autoQueen, tags, timeControl: isFields(clock) ? clock.control : null };
  return flatMap(replayGame(rules, { ...settings, ...line } as GameRecord<V>), (game) =>
    restoreState(rules, game, saved),
  );
};

const PLAIN_FIELDS = ['variant', 'board', 'turn', 'castling', 'enPassant', 'halfmoves', 'fullmoves'] as const;

const isCopyOf = <V extends Variant>(rules: GameRules<V>, position: Position<V>, stored: unknown): boolean => {
  if (!isFields(stored) || PLAIN_FIELDS.some((field) => stored[field] !== position[field])) return false;
  if (position.extra === null) return stored.extra === null;
  const read = rules.toPosition(stored as unknown as Diagram<V>);
  return read._tag === 'Right' && isSamePosition(position, read.right);
};

/** A raw game also stores what its moves imply. If the two disagree, there is no telling which was damaged. */
const checkImplied = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  raw: Fields,
  plies: readonly Fields[],
): Either<LoadError, Game<V>> => {
  const index = [...game.history, ...game.future].findIndex(({ san, color, position }, index) => {
    const stored = plies[index]!;
    return stored.san !== san || stored.color !== color || !isCopyOf(rules, position, stored.position);
  });
  const played = game.history.length;
  if (index >= 0) {
    const field = index < played ? `history.${index}` : `future.${index - played}`;
    return unloadable(field, `${field} does not follow from the moves before it`);
  }
  return isCopyOf(rules, game.position, raw.position)
    ? right(game)
    : unloadable('position', 'its position does not follow from its moves');
};

/** A save leaves out the fields that hold their usual value. A raw game that lacks one has lost it. */
const checkComplete = (raw: Fields): Either<LoadError, unknown> => {
  const sinceFormat2 = raw.formatVersion === 1 ? [] : ['tags', 'comment', 'importedEnding'];
  const lost = ['reason', 'players', 'clock', 'drawOffer', 'takebackRequest', 'autoQueen', ...sinceFormat2].find(
    (field) => raw[field] === undefined,
  );
  return lost ? unloadable(lost, `its ${lost} is missing`) : right(raw);
};

const toRecordedMove = <V extends Variant>({ move, timeLeft, comment }: Fields): RecordedMove<V> => ({
  move: move as MoveInput<V>,
  timeLeft: timeLeft as number | null,
  comment: comment as string | null | undefined,
});

/** Checks every field of a `Game` from outside and replays its moves, to give a frozen copy that can be trusted. */
export const loadRawGame = <V extends Variant>(rules: GameRules<V>, raw: Fields): Either<LoadError, Game<V>> =>
  pipe(
    checkVersion('formatVersion', raw.formatVersion, FORMAT_VERSION),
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
      return flatMap(rebuild(rules, raw, line), (game) => checkImplied(rules, game, raw, plies));
    }),
  );
