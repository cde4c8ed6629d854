import { type Either, flatMap, right } from '#either';
import { pipe } from '#function';
import {
  allFields,
  anObject,
  expectation,
  type FieldReader,
  type Fields,
  isFields,
  orNull,
  withKnownKeys,
} from '../input/fields.js';
import type { InputKind, InvalidInput } from '../values/errors.js';
import type { Color } from '../values/position.js';

export interface Player {
  readonly name: string;
  readonly rating: number | null;
}

/** Who sits on each side. An empty seat is null. */
export type Players = Readonly<Record<Color, Player | null>>;

export const emptySeats: Players = /* @__PURE__ */ Object.freeze({ white: null, black: null });

/** A player, or just a name. */
export type PlayerInput = string | { readonly name: string; readonly rating?: number | null | undefined };

export const sideName = (color: Color): string => (color === 'white' ? 'White' : 'Black');

/** The rating in a tag such as `WhiteElo`, which may also hold `?` or `-`. */
export const ratingIn = (tag: string): number | null => (/^\s*\d{1,5}\s*$/.test(tag) ? Number(tag) : null);

export const aName = /* @__PURE__ */ expectation<string>(
  'a string of at most 1000 characters',
  (value) => typeof value === 'string' && value.length <= 1000,
);

const aRating = /* @__PURE__ */ expectation<number>('a number', Number.isFinite);

const aPlayer = /* @__PURE__ */ expectation<Fields>('a name or a player', isFields);

export const readPlayer = <Kind extends InputKind>(
  read: FieldReader<Kind>,
  field: string,
  input: unknown,
): Either<InvalidInput<Kind>, Player> =>
  flatMap(read(field, typeof input === 'string' ? { name: input } : input, aPlayer), ({ name, rating = null }) =>
    allFields({ name: read(`${field}.name`, name, aName), rating: read(`${field}.rating`, rating, orNull(aRating)) }),
  );

const readSeat = <Kind extends InputKind>(
  read: FieldReader<Kind>,
  color: Color,
  input: unknown,
): Either<InvalidInput<Kind>, Player | null> =>
  input === undefined || input === null ? right(null) : readPlayer(read, `players.${color}`, input);

export const readPlayers = <Kind extends InputKind>(
  read: FieldReader<Kind>,
  input: unknown,
): Either<InvalidInput<Kind | 'invalid-options'>, Players> =>
  pipe(
    read('players', input, anObject),
    flatMap((seats) => withKnownKeys('invalid-options', seats, ['white', 'black'])),
    flatMap(({ white, black }) =>
      allFields({ white: readSeat(read, 'white', white), black: readSeat(read, 'black', black) }),
    ),
  );
