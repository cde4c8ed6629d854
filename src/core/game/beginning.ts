import { type Either, map, right } from '#either';
import { pipe } from '#function';
import type { ChessError } from '../values/errors.js';
import { refuse } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { type JoinEvent, readEventField } from './events.js';
import { amend, type Game, revise } from './game.js';
import type { GameRules } from './game-rules.js';
import { playingStatus } from './move.js';
import { readPlayer, sideName } from './players.js';

/** Seats a player. Play begins once both seats are taken. */
export const join = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  event: JoinEvent,
): Either<ChessError, Game<V>> => {
  if (game.status !== 'waiting') return refuse('too-late', 'The game has already begun');
  const { by: seat = game.players.white ? 'black' : 'white', player = 'Anonymous' } = event;
  if (game.players[seat]) return refuse('seat-taken', `${sideName(seat)}'s seat is taken`);
  return pipe(
    readPlayer(readEventField, 'player', player),
    map((newcomer) =>
      revise(game, (table) => {
        table.players[seat] = newcomer;
      }),
    ),
    map((seated) =>
      seated.players.white && seated.players.black
        ? amend(seated, { status: playingStatus(rules, game.position) })
        : seated,
    ),
  );
};

/** Starts the clock of the side to move, without waiting for a move. */
export const startClock = <V extends Variant>(game: Game<V>, at: number): Either<ChessError, Game<V>> => {
  if (game.clock === null) return refuse('no-clock', 'This game has no clock to start');
  if (game.clock.runningSince !== null) return refuse('clock-running', 'The clock is already running');
  return right(
    revise(game, ({ clock }) => {
      clock!.runningSince = at;
      clock!.timesFirstMove ||= game.history.length === 0;
    }),
  );
};
