import { createHash, randomInt } from 'node:crypto';
import { type Color, isOver, unwrap } from 'tabiya';
import type { GameSettings, Refusal } from 'tabiya/online';
import { allVariants, chess960, chess960Position } from 'tabiya/variants';
import { type Either, left, right } from '#either';
import { refuse } from '../refusal.js';
import {
  type Change,
  colors,
  type GameRecord,
  kitFor,
  noDowntime,
  type Occasion,
  type Seat,
  seatsWith,
} from './record.js';
import { dueAfter, rule } from './timekeeping.js';

const digest = (text: string): string => createHash('sha256').update(text).digest('base64url');

/** A token is random and long, so a fast hash hides it as well as a slow one would. */
export const hashToken = (token: string): string => digest(`seat ${token}`);

/** An id of 96 bits that follows from a secret. Asking twice for a game therefore makes one game. */
export const gameIdFrom = (secret: string): string => digest(`game ${secret}`).slice(0, 16);

export const seatHeldBy = ({ seats }: GameRecord, tokenHash: string): Color | null =>
  colors.find((color) => seats[color]?.tokenHash === tokenHash) ?? null;

export const newSeat = (tokenHash: string, name: string | undefined, { at, server, limits }: Occasion): Seat => ({
  tokenHash,
  name: name || 'Anonymous',
  server,
  since: at,
  returns: 0,
  offers: 0,
  lag: 0,
  quota: limits.lagQuotaMs,
});

const drawnFen = (variant: string): string | undefined =>
  variant === chess960.name ? chess960.toFen(unwrap(chess960Position(randomInt(960)))) : undefined;

/** A game's first revision. */
export const openGame = (
  settings: GameSettings,
  seats: GameRecord['seats'],
  occasion: Occasion,
  previous?: string,
): Either<Refusal, Change> => {
  const { variant = 'standard', fen = drawnFen(variant), timeControl, policy, tags } = settings;
  const kit = kitFor(variant);
  if (!kit) return refuse('unknown-variant', `The variants are ${allVariants.map(({ name }) => name).join(', ')}`);
  const players = { white: seats.white?.name, black: seats.black?.name };
  const created = kit.newGame({ fen, timeControl, policy, tags, players, waitForPlayers: true });
  if (created._tag === 'Left') return created;
  const game = created.right;
  if (isOver(game)) return left({ kind: 'invalid-options', field: 'fen', message: 'That position is already over' });
  const opening = {
    at: occasion.at,
    settings,
    variant,
    fen: kit.rules.toFen(game.start),
    policy: game.policy,
    previous,
  };
  const due = dueAfter({ game, seats }, occasion);
  const untouched = { rematchOffer: null, rematch: null, abort: null, downtime: noDowntime };
  return right({ record: { revision: 1, opening, kit, game, seats, due, ...untouched } });
};

/** Seats a player in a game that is waiting for one. */
export const takeFreeSeat = (record: GameRecord, seat: Seat, occasion: Occasion): Either<Refusal, Change> => {
  const by = record.seats.white ? 'black' : 'white';
  const event = { type: 'join', by, player: seat.name, at: occasion.at } as const;
  return rule(record, { event }, occasion, seatsWith(record, by, seat));
};

/** The first revision of a rematch: the same players and tokens, on the other sides, and not yet arrived. */
export const openRematch = (
  previous: string,
  { opening, seats }: GameRecord,
  occasion: Occasion,
): Either<Refusal, Change> => {
  const moved = (seat: Seat | null) => seat && { ...newSeat(seat.tokenHash, seat.name, occasion), server: null };
  return openGame(opening.settings, { white: moved(seats.black), black: moved(seats.white) }, occasion, previous);
};
