import { type Color, describeEnding, type Game, isOver, opposite, type Variant } from 'tabiya';
import type { Command, OnlineState, Table } from 'tabiya/online';
import { sideName } from '../board/speech.js';
import { pace } from '../setup/pace.js';
import { rulesOf, titleOf } from '../setup/variants.js';
import { attempt, keysUnder, orNull, recall, remember } from '../storage/slot.js';

const PREFIX = 'tabiya.seat.';
const OUTBOX_PREFIX = 'tabiya.outbox.';
const NAME_KEY = 'tabiya.name';

const PHASES = ['waiting', 'playing', 'over', 'settled'] as const;

/** A seat that this browser holds. Each has a key of its own, so that tabs never overwrite one another's. */
export interface Seat {
  readonly gameId: string;
  readonly token: string;
  readonly color: Color | null;
  /** The game as it was last seen, for the list. Empty until the server has confirmed the seat. */
  readonly title: string;
  readonly details: string;
  readonly standing: string;
  /** A game that is over is `settled` once no rematch can begin without this player. Null if it is not known. */
  readonly phase: (typeof PHASES)[number] | null;
  /** When the game was created. */
  readonly at: number;
}

const readJson = (key: string) => orNull(() => JSON.parse(recall(key) ?? ''));

export function findSeat(gameId: string): Seat | null {
  const stored = readJson(PREFIX + gameId);
  if (stored?.version !== 1 || typeof stored.token !== 'string') return null;
  return {
    gameId,
    token: stored.token,
    color: stored.color === 'white' || stored.color === 'black' ? stored.color : null,
    title: String(stored.title),
    details: String(stored.details),
    standing: String(stored.standing ?? ''),
    phase: PHASES.find((phase) => phase === stored.phase) ?? null,
    at: Number(stored.at) || 0,
  };
}

/** Returns why the seat could not be stored, or null if it was. */
export function keepSeat({ gameId, ...seat }: Seat): string | null {
  const written = attempt(() => localStorage.setItem(PREFIX + gameId, JSON.stringify({ version: 1, ...seat })));
  return written._tag === 'Left' ? written.left.message : null;
}

/** A seat of which only the token is known. */
export const unconfirmedSeat = (gameId: string, token: string): Seat => ({
  gameId,
  token,
  color: null,
  title: '',
  details: '',
  standing: '',
  phase: null,
  at: Date.now(),
});

const titleFor = ({ players }: Game<Variant>, first: Color): string =>
  [first, opposite(first)].map((side) => players[side]?.name ?? 'Open seat').join(' – ');

function standingOf(game: Game<Variant>, { rematchOffer }: Table, color: Color | null): string {
  if (game.status === 'waiting') return 'Waiting for an opponent';
  if (rematchOffer) return rematchOffer === color ? 'You have offered a rematch' : 'A rematch is offered';
  const { turn } = game.position;
  return describeEnding(game) ?? (turn === color ? 'Your move' : `${sideName(turn)} to move`);
}

/**
 * Stores a seat as a client sees its game, and the seat in any rematch, which the same token holds. Returns why it
 * could not be stored, or null if it was.
 */
export function noteSeat(held: Pick<Seat, 'gameId' | 'token' | 'color'>, state: OnlineState): string | null {
  const { confirmed: game, table, pending } = state;
  if (!game || !table) return null;
  const { gameId, token, color } = held;
  const details = `${titleOf(rulesOf(game.position))} · ${pace(game)}`;
  if (table.rematch && !findSeat(table.rematch)?.title) {
    const next = { color: color && opposite(color), title: titleFor(game, 'black'), details, standing: 'Rematch' };
    keepSeat({ ...unconfirmedSeat(table.rematch, token), ...next });
  }
  const afterTheEnd = table.rematchOffer === null && pending.length === 0 ? 'settled' : 'over';
  return keepSeat({
    gameId,
    token,
    color,
    title: titleFor(game, 'white'),
    details,
    standing: standingOf(game, table, color),
    phase: isOver(game) ? afterTheEnd : game.status === 'waiting' ? 'waiting' : 'playing',
    at: table.createdAt,
  });
}

/** The game stays on the server, and can then only be watched from here. */
export function forgetSeat(gameId: string): void {
  for (const prefix of [PREFIX, OUTBOX_PREFIX]) remember(prefix + gameId, null);
}

/** The latest first. */
export const confirmedSeats = (): Seat[] =>
  keysUnder(PREFIX)
    .flatMap((key) => findSeat(key.slice(PREFIX.length)) ?? [])
    .filter(({ title }) => title !== '')
    .sort((a, b) => b.at - a.at);

/** What a page had no answer to when it was left. */
export function findOutbox(gameId: string): readonly Command[] {
  const stored = readJson(OUTBOX_PREFIX + gameId);
  return Array.isArray(stored) ? stored.filter((each) => each?.type === 'command' && each.id && each.action) : [];
}

export const keepOutbox = (gameId: string, outbox: readonly Command[]): void =>
  remember(OUTBOX_PREFIX + gameId, outbox.length > 0 ? JSON.stringify(outbox) : null);

export const lastName = (): string => recall(NAME_KEY) ?? '';

export const keepName = (name: string): void => remember(NAME_KEY, name);
