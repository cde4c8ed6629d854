import { type Either, map, right } from '#either';
import { pipe } from '#function';
import { aBoolean, allFields, type FieldReader, type Fields, oneOf, readOption, readOptions } from '../input/fields.js';
import { type InputKind, type InvalidInput, malformed, unwrap } from '../values/errors.js';
import type { Color, Position, Variant } from '../values/position.js';
import { clockAfter } from './clock.js';
import { whyNoTag } from './fixed-tags.js';
import {
  amend,
  FORMAT_VERSION,
  type Game,
  type GameRules,
  type GameRulesWithFen,
  noPlies,
  noTags,
  type Policy,
  playingStatus,
  type Tags,
} from './game.js';
import { boardEnding } from './judging.js';
import { readTags } from './notes.js';
import { emptySeats, type PlayerInput, readPlayers } from './players.js';
import { parseTimeControl, type TimeControlInput } from './time-control.js';

/** Why `newGame` made no game. */
export type NewGameError = InvalidInput<'invalid-options' | 'invalid-time-control' | 'invalid-fen'>;

export interface GameOptions {
  /** The starting position. Default: the variant's own. */
  readonly fen?: string | undefined;
  /** In seconds: `'300+3'`, `'40/5400+30:1800+30'`, or an object for delays and odds. Default: no clock. */
  readonly timeControl?: TimeControlInput | null | undefined;
  /** Which draws come by themselves, and which must be claimed. Default: `'online'`. */
  readonly policy?: Policy | undefined;
  readonly players?: { readonly [Side in Color]?: PlayerInput | null | undefined } | undefined;
  /** Holds the game in `waiting` until `join` events have filled both seats. Default: false. */
  readonly waitForPlayers?: boolean | undefined;
  /** Makes a queen of a pawn whose move names no piece. Otherwise that move is refused. Default: true. */
  readonly autoQueen?: boolean | undefined;
  /** PGN tags to keep with the game, such as `Event` and `Date`. */
  readonly tags?: Tags | undefined;
}

export const GAME_OPTIONS = ['fen', 'timeControl', 'policy', 'players', 'waitForPlayers', 'autoQueen', 'tags'];

/** A game in play at `start`, with its settings checked and no ending judged. */
export const setUpGame = <V extends Variant, Kind extends InputKind>(
  rules: GameRules<V>,
  read: FieldReader<Kind>,
  start: Position<V>,
  { timeControl = null, policy = 'online', players, autoQueen = true, tags }: Fields,
): Either<InvalidInput<Kind | 'invalid-options' | 'invalid-time-control'>, Game<V>> =>
  pipe(
    allFields({
      control: parseTimeControl(timeControl as TimeControlInput | null),
      policy: read('policy', policy, oneOf('online', 'fide')),
      players: players === undefined ? right(emptySeats) : readPlayers(read, players),
      autoQueen: read('autoQueen', autoQueen, aBoolean),
      tags: tags === undefined ? right(noTags) : readTags(read, tags),
    }),
    map(
      (settings): Game<V> =>
        Object.freeze({
          formatVersion: FORMAT_VERSION,
          status: playingStatus(rules, start),
          reason: null,
          result: '*',
          position: start,
          start,
          history: noPlies,
          future: noPlies,
          players: settings.players,
          clock: settings.control && clockAfter(settings.control, noPlies),
          drawOffer: null,
          takebackRequest: null,
          policy: settings.policy,
          autoQueen: settings.autoQueen,
          tags: settings.tags,
          comment: null,
          importedEnding: null,
        }),
    ),
  );

/** The game that a machine and its reducer begin with. */
export const defaultGame = <V extends Variant>(rules: GameRules<V>): Game<V> =>
  unwrap(setUpGame(rules, readOption, rules.initialPosition, {}));

export const startOf = <V extends Variant>(
  rules: GameRulesWithFen<V>,
  fen: unknown,
): Either<InvalidInput<'invalid-fen'>, Position<V>> =>
  fen === undefined
    ? right(rules.initialPosition)
    : pipe(
        rules.parseFen(fen as string),
        map((position) => Object.freeze(position)),
      );

/** A game set up in a final position is over at once. Any other waits, if asked to, while a seat is empty. */
const opened = <V extends Variant>(rules: GameRules<V>, game: Game<V>, waits: boolean): Game<V> => {
  const ending = boardEnding(rules, game);
  if (ending) return amend(game, ending);
  return waits && !(game.players.white && game.players.black) ? amend(game, { status: 'waiting' }) : game;
};

const withTrueTags = <V extends Variant>(rules: GameRulesWithFen<V>, game: Game<V>): Either<NewGameError, Game<V>> => {
  for (const [name, value] of Object.entries(game.tags)) {
    const refused = whyNoTag(rules, game, name, value);
    if (refused) return malformed('invalid-options', `tags.${name}`, refused);
  }
  return right(game);
};

export const newGame = <V extends Variant>(
  rules: GameRulesWithFen<V>,
  options: GameOptions = {},
): Either<NewGameError, Game<V>> => {
  const given = readOptions(options, GAME_OPTIONS);
  if (given._tag === 'Left') return given;
  const { fen, waitForPlayers = false } = given.right;
  const start = startOf(rules, fen);
  if (start._tag === 'Left') return start;
  const waits = readOption('waitForPlayers', waitForPlayers, aBoolean);
  if (waits._tag === 'Left') return waits;
  const game = setUpGame(rules, readOption, start.right, given.right);
  return game._tag === 'Left' ? game : withTrueTags(rules, opened(rules, game.right, waits.right));
};
