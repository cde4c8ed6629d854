import type { Color, Game, GameResult, GameStatus, Variant } from 'tabiya';
import { type Abort, applyRuling, type Ruling, type Update } from 'tabiya/online';
import { parseJson } from '../messages.js';
import { UnreadableGame } from '../refusal.js';
import {
  type Change,
  colors,
  type Downtime,
  type GameRecord,
  kitFor,
  noDowntime,
  type Opening,
  revised,
  type Seat,
} from './record.js';

const ENTRY_VERSION = 1;

/** Where a game stood. A field that is null, or a result of `*`, is left out. */
interface Standing {
  readonly status: GameStatus;
  readonly reason?: string | undefined;
  readonly result?: GameResult | undefined;
  readonly plies: number;
  readonly clock?: readonly [white: number, black: number, runningSince: number | null] | undefined;
  readonly drawOffer?: Color | undefined;
  readonly takebackRequest?: Color | undefined;
}

/**
 * One revision, as it is stored. It records what came of an event as well as the event, so a game is restored with
 * no ending judged again. The event is there for clients and other servers, which catch up by `step`.
 */
export interface Entry extends Standing, Pick<Update, 'command'> {
  readonly v: typeof ENTRY_VERSION;
  /** In a game's first entry only. */
  readonly opening?: Opening | undefined;
  /** The move that this revision added. */
  readonly move?: readonly [san: string, timeLeft: number | null] | undefined;
  readonly ruling?: Ruling | undefined;
  /** The fields of the seats that changed. */
  readonly seats?: { readonly [Side in Color]?: Partial<Seat> } | undefined;
  readonly due?: number | undefined;
  readonly rematchOffer?: Color | undefined;
  readonly rematch?: string | undefined;
  readonly abort?: Abort | undefined;
  /** Only where it changed. */
  readonly downtime?: Downtime | undefined;
}

const standingOf = ({
  status,
  reason,
  result,
  history,
  clock,
  drawOffer,
  takebackRequest,
}: Game<Variant>): Standing => ({
  status,
  reason: reason ?? undefined,
  result: result === '*' ? undefined : result,
  plies: history.length,
  clock: clock ? [clock.white, clock.black, clock.runningSince] : undefined,
  drawOffer: drawOffer ?? undefined,
  takebackRequest: takebackRequest ?? undefined,
});

const seatChanges = (before: GameRecord['seats'] | undefined, after: GameRecord['seats']): Entry['seats'] => {
  if (before === after) return undefined;
  const changesOf = (color: Color) =>
    Object.entries(after[color] ?? {}).filter(([field, value]) => before?.[color]?.[field as keyof Seat] !== value);
  const changed = colors.filter((color) => after[color] && after[color] !== before?.[color]);
  return Object.fromEntries(changed.map((color) => [color, Object.fromEntries(changesOf(color))]));
};

export const entryOf = (before: GameRecord | null, { record, ruling, command }: Change): Entry => {
  const ply = before ? record.game.history[before.game.history.length] : undefined;
  // Spelt out, since a spread in mid-object would cost more than all the rest of this.
  const { status, reason, result, plies, clock, drawOffer, takebackRequest } = standingOf(record.game);
  return {
    v: ENTRY_VERSION,
    status,
    reason,
    result,
    plies,
    clock,
    drawOffer,
    takebackRequest,
    opening: before ? undefined : record.opening,
    move: ply && [ply.san, ply.timeLeft],
    ruling,
    command,
    seats: seatChanges(before?.seats, record.seats),
    due: record.due ?? undefined,
    rematchOffer: record.rematchOffer ?? undefined,
    rematch: record.rematch ?? undefined,
    abort: record.abort ?? undefined,
    downtime: record.downtime.total === (before?.downtime.total ?? 0) ? undefined : record.downtime,
  };
};

export const readEntry = (text: string): Entry => {
  const entry = parseJson(text) as Entry | null | undefined;
  if (entry?.v === ENTRY_VERSION) return entry;
  throw new UnreadableGame(
    typeof entry?.v === 'number'
      ? `This game is stored in format ${entry.v}, which needs a newer tabiya`
      : 'What is stored of this game is damaged',
  );
};

export const updateOf = ({ ruling, command, status, result = '*' }: Entry, revision: number): Update => ({
  revision,
  ruling,
  command,
  status,
  result,
});

const seatsAfter = (seats: GameRecord['seats'], { seats: changes }: Entry): GameRecord['seats'] => {
  const seatOf = (color: Color) => (changes?.[color] ? ({ ...seats[color], ...changes[color] } as Seat) : seats[color]);
  return changes ? { white: seatOf('white'), black: seatOf('black') } : seats;
};

const besideTheBoard = ({ due, rematchOffer, rematch, abort }: Entry) => ({
  due: due ?? null,
  rematchOffer: rematchOffer ?? null,
  rematch: rematch ?? null,
  abort: abort ?? null,
});

/** A game from all its entries. They are turned into a save of version 1, which every release can load. */
export const restore = (entries: readonly Entry[]): GameRecord => {
  const opening = entries[0]?.opening;
  const last = entries.at(-1);
  if (!opening || !last) throw new UnreadableGame('The beginning of this game is missing from the store');
  const kit = kitFor(opening.variant);
  if (!kit) throw new UnreadableGame(`This is a game of ${opening.variant}, which needs a newer tabiya`);

  const line: [...NonNullable<Entry['move']>, comment: string | null][] = [];
  for (const { move, plies, ruling } of entries) {
    if (move) line.push([...move, (ruling?.event.type === 'move' && ruling.event.comment) || null]);
    line.splice(plies);
  }
  const seats = entries.reduce(seatsAfter, { white: null, black: null });
  const [white, black, runningSince] = last.clock ?? [];
  const loaded = kit.loadGame(
    JSON.stringify({
      saveVersion: 1,
      variant: opening.variant,
      fen: opening.fen,
      policy: opening.policy,
      tags: opening.settings.tags,
      moves: line.map(([san]) => san).join(' '),
      times: line.map(([, timeLeft]) => timeLeft),
      comments: line.map(([, , comment]) => comment),
      status: last.status,
      reason: last.reason,
      result: last.result ?? '*',
      players: { white: seats.white?.name, black: seats.black?.name },
      clock: last.clock && { control: opening.settings.timeControl, white, black, runningSince, timesFirstMove: false },
      drawOffer: last.drawOffer,
      takebackRequest: last.takebackRequest,
    }),
  );
  if (loaded._tag === 'Left') throw new UnreadableGame(loaded.left.message);
  const downtime = entries.findLast((entry) => entry.downtime)?.downtime ?? noDowntime;
  return { revision: entries.length, opening, kit, game: loaded.right, seats, downtime, ...besideTheBoard(last) };
};

/** The record after another server's entry. Null if this release's rules would have had it otherwise. */
export const advance = (record: GameRecord, entry: Entry): GameRecord | null => {
  const stepped = entry.ruling && applyRuling(record.kit.rules, record.game, entry.ruling);
  if (stepped?._tag === 'Left') return null;
  const game = stepped?.right ?? record.game;
  const agrees = Object.entries(standingOf(game)).every(
    ([field, value]) => String(entry[field as keyof Standing]) === String(value),
  );
  const seats = seatsAfter(record.seats, entry);
  return agrees
    ? revised(record, { game, seats, downtime: entry.downtime ?? record.downtime, ...besideTheBoard(entry) })
    : null;
};
