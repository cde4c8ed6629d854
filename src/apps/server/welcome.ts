import { randomInt } from 'node:crypto';
import type { Color } from 'tabiya';
import type { Entrance, Hello, Refusal, ServerMessage } from 'tabiya/online';
import { type Either, left, right } from '#either';
import type { Allowance } from './allowance.js';
import { afterAnyOutage } from './game/downtime.js';
import { updateOf } from './game/entry.js';
import { arrive } from './game/presence.js';
import { colors, type GameRecord, type Occasion, tableOf } from './game/record.js';
import { gameIdFrom, hashToken, newSeat, openGame, seatHeldBy, takeFreeSeat } from './game/seating.js';
import type { Hub } from './hub.js';
import { noSuchGame, refuse, tooManyGames } from './refusal.js';
import type { Decision, Room } from './room.js';

/** A client that has missed more revisions than this is sent the whole game, which is then the shorter. */
const MOST_UPDATES = 40;

export const gameIdOf = (entrance: Entrance): string =>
  entrance.type === 'create' ? gameIdFrom(entrance.token) : entrance.gameId;

const admit = (record: GameRecord | null, entrance: Entrance, games: Allowance, occasion: Occasion): Decision => {
  if (entrance.type === 'watch') return record ? right(null) : left(noSuchGame);
  const tokenHash = hashToken(entrance.token);
  if (record === null) {
    if (entrance.type !== 'create') return left(noSuchGame);
    const { color = 'random', name, settings } = entrance;
    const side = color === 'random' ? (colors[randomInt(2)] as Color) : color;
    const opened = openGame(
      settings,
      { white: null, black: null, [side]: newSeat(tokenHash, name, occasion) },
      occasion,
    );
    return opened._tag === 'Left' || games.take() ? opened : left(tooManyGames(occasion.limits));
  }
  const color = seatHeldBy(record, tokenHash);
  if (color) return arrive(record, color, occasion);
  if (entrance.type !== 'join') return refuse('wrong-token', 'That token holds no seat in this game');
  return record.game.status === 'waiting'
    ? takeFreeSeat(record, newSeat(tokenHash, entrance.name, occasion), occasion)
    : right(null);
};

/** Answers a hello, as a task of its room: seats the client if it asks and may, and brings it up to date. */
export const welcome = async (
  hub: Hub,
  room: Room,
  { entrance, since }: Hello,
  games: Allowance,
  occasion: Occasion,
): Promise<Either<Refusal, Extract<ServerMessage, { type: 'welcome' }>>> => {
  await room.open();
  await room.settle(occasion);
  const admitted = await room.transact((record, downtime) =>
    admit(record, entrance, games, afterAnyOutage(record?.downtime ?? downtime, occasion)),
  );
  if (admitted._tag === 'Left') return admitted;
  const record = room.record as GameRecord;
  const { revision, kit, game } = record;
  if (revision === 1 && admitted.right) hub.log.info({ game: room.id, variant: kit.rules.name }, 'game created');

  const resumes = since > 0 && since <= revision && revision - since <= MOST_UPDATES;
  const missed = resumes ? await room.entriesAfter(since) : [];
  return right({
    type: 'welcome',
    gameId: room.id,
    since,
    revision,
    variant: kit.rules.name,
    color: entrance.type === 'watch' ? null : seatHeldBy(record, hashToken(entrance.token)),
    save: resumes ? null : kit.saveGame(game),
    updates: missed.map((entry, index) => updateOf(entry, since + index + 1)),
    fen: kit.rules.toFen(game.position),
    table: tableOf(record, hub.limits),
    now: Date.now(),
  });
};
