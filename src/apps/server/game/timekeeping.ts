import { type Color, flagDeadline, isOver, unwrap } from 'tabiya';
import { type Abort, applyRuling, type Refusal, type Ruling } from 'tabiya/online';
import { type Either, right } from '#either';
import type { Limits } from '../limits.js';
import { type Change, type GameRecord, type Occasion, revised, type Seat, seatsWith } from './record.js';

/** When a game that has just come to this position ends by itself. A flag waits for a move that may be on its way. */
export const dueAfter = (
  { game, seats }: Pick<GameRecord, 'game' | 'seats'>,
  { at, limits }: Occasion,
): number | null => {
  if (isOver(game)) return null;
  if (game.status === 'waiting') return at + limits.joinMs;
  const { lag, quota } = seats[game.position.turn] as Seat;
  const deadline = flagDeadline(game);
  const flagFalls = deadline === null ? null : deadline + Math.min(lag, quota);
  if (game.history.length < 2) return Math.min(flagFalls ?? Infinity, at + limits.firstMoveMs);
  return flagFalls ?? at + limits.idleMs;
};

/** The time to stamp on anything but a move. While a flag waits for a lagging move, nothing else may bring it down. */
export const beforeTheFlag = ({ game }: GameRecord, { at }: Occasion): number =>
  Math.min(at, (flagDeadline(game) ?? Infinity) - 1);

/** The change that an event makes, with the seats as given. */
export const rule = (
  record: GameRecord,
  ruling: Ruling,
  occasion: Occasion,
  seats = record.seats,
): Either<Refusal, Change> => {
  const stepped = applyRuling(record.kit.rules, record.game, ruling);
  if (stepped._tag === 'Left') return stepped;
  const game = stepped.right;
  // An offer buys no time.
  const isSamePosition = game.history.length === record.game.history.length && game.status === record.game.status;
  const due = isSamePosition ? record.due : dueAfter({ game, seats }, occasion);
  return right({ record: revised(record, { game, seats, due }), ruling });
};

/** Calls a game off, and records why. With `by`, it is a player's own act, which the rules may refuse. */
export const callOff = (record: GameRecord, abort: Abort, occasion: Occasion, by?: Color): Either<Refusal, Change> => {
  const ruled = rule(record, { event: { type: 'abort', by, at: beforeTheFlag(record, occasion) } }, occasion);
  return ruled._tag === 'Left' ? ruled : right({ ...ruled.right, record: { ...ruled.right.record, abort } });
};

const lapseOf = ({ game: { status, history, position } }: GameRecord): Abort =>
  status === 'waiting'
    ? { cause: 'no-opponent', by: null }
    : { cause: history.length < 2 ? 'no-first-move' : 'idle', by: position.turn };

export const isOverdue = ({ due, game }: GameRecord, { at }: Occasion): boolean =>
  due !== null && at >= due && !isOver(game);

/** The end of a game whose time is up, dated to the moment that it was due, however late it is noticed. */
export const endIfOverdue = (record: GameRecord, occasion: Occasion): Change | null => {
  if (!isOverdue(record, occasion)) return null;
  const { game } = record;
  const due = record.due as number;
  const event = { type: (flagDeadline(game) ?? Infinity) <= due ? 'tick' : 'abort', at: due } as const;
  const ended = unwrap(applyRuling(record.kit.rules, game, { event }));
  return {
    record: revised(record, { game: ended, due: null, abort: event.type === 'abort' ? lapseOf(record) : null }),
    ruling: { event },
  };
};

/** How much of a move's time is put down to lag, and the seats with that taken from the mover's quota. */
export const refundLag = (
  record: GameRecord,
  by: Color,
  roundTrip: number,
  at: number,
  limits: Limits,
): { readonly refund: number | undefined; readonly seats: GameRecord['seats'] } => {
  const { clock } = record.game;
  if (clock === null) return { refund: undefined, seats: record.seats };
  const seat = record.seats[by] as Seat;
  const lag = Math.min(roundTrip, limits.lagPerMoveMs);
  const refund = Math.max(0, Math.min(lag, seat.quota, at - (clock.runningSince ?? at)));
  const quota = Math.min(limits.lagQuotaMs, seat.quota - refund + limits.lagGainMs);
  const isSame = lag === seat.lag && quota === seat.quota;
  return { refund: refund || undefined, seats: isSame ? record.seats : seatsWith(record, by, { lag, quota }) };
};
