import { describeEnding, isPlaying } from 'tabiya';
import type { Command, Refusal } from 'tabiya/online';
import { type Either, left, right } from '#either';
import type { Allowance } from './allowance.js';
import { act, type Sender } from './game/actions.js';
import { afterAnyOutage } from './game/downtime.js';
import type { Entry } from './game/entry.js';
import type { GameRecord, Occasion } from './game/record.js';
import { openRematch } from './game/seating.js';
import { callOff, endIfOverdue } from './game/timekeeping.js';
import type { Hub } from './hub.js';
import { noSuchGame, refuse, tooManyGames } from './refusal.js';
import type { Decision, Room } from './room.js';

/** How far back the log is searched for an earlier copy of a command. An older command is refused. */
const MOST_BEHIND = 200;

/** A command, with what the server knows of it. */
export interface Order extends Sender {
  readonly command: Command;
  /** Its time is when it arrived, so that a wait in the server costs the player nothing. */
  readonly occasion: Occasion;
  readonly games: Allowance;
}

const outOfDate = refuse('out-of-date', 'The game has moved on since that was sent');

const changesBoard = ({ move, ruling }: Entry): boolean => Boolean(move) || ruling?.event.type === 'acceptTakeback';

const decide = (record: GameRecord, order: Order): Decision => {
  const { command, by } = order;
  const occasion = afterAnyOutage(record.downtime, order.occasion);
  const ending = endIfOverdue(record, occasion);
  if (ending) return right(ending);
  const acted = act(record, command.action, order, occasion);
  if (acted._tag === 'Left') return acted;
  const { game } = acted.right.record;
  // The flag came down in place of the move.
  if (game.status === 'timeout' && isPlaying(record.game)) return acted;
  if (game.history.length > occasion.limits.plies && game.history.length > record.game.history.length)
    return callOff(record, { cause: 'too-long', by: null }, occasion);
  return right({ record: acted.right.record, ruling: acted.right.ruling, command: { by, id: command.id } });
};

/** The next game is stored before this one points to it. If this one then never does, nobody starts it and it lapses. */
const withRematchOpened = async (hub: Hub, record: GameRecord, order: Order): Promise<Decision> => {
  const decision = decide(record, order);
  const rematch = decision._tag === 'Right' && decision.right?.record.rematch;
  if (!rematch) return decision;
  if (!order.games.take()) return left(tooManyGames(hub.limits));
  const next = hub.room(rematch);
  const opened = await next.run(() =>
    next.transact((existing, downtime) =>
      existing ? right(null) : openRematch(order.command.gameId, record, afterAnyOutage(downtime, order.occasion)),
    ),
  );
  return opened._tag === 'Left' ? opened : decision;
};

const decideAfresh = (hub: Hub, record: GameRecord, order: Order): Decision | Promise<Decision> =>
  order.command.action.type === 'offerRematch' ? withRematchOpened(hub, record, order) : decide(record, order);

/** A command from an earlier revision may have been applied since, or have been meant for another position. */
const decideLate = async (hub: Hub, room: Room, record: GameRecord, order: Order): Promise<Decision> => {
  const { id, seen, action } = order.command;
  if (seen > record.revision || record.revision - seen > MOST_BEHIND) return outOfDate;
  const missed = await room.entriesAfter(seen);
  if (missed.some(({ command }) => command?.id === id && command.by === order.by)) return right(null);
  const needsSameBoard = action.type === 'move' || action.type === 'acceptTakeback';
  return needsSameBoard && missed.some(changesBoard) ? outOfDate : decideAfresh(hub, record, order);
};

/** Carries out a command, as a task of its room. Once it is `applied`, the room's update has acknowledged it. */
export const execute = async (hub: Hub, room: Room, order: Order): Promise<Either<Refusal, 'applied' | 'repeated'>> => {
  const decision = await room.transact((record) => {
    if (record === null) return left(noSuchGame);
    return order.command.seen === record.revision
      ? decideAfresh(hub, record, order)
      : decideLate(hub, room, record, order);
  });
  if (decision._tag === 'Left') return decision;
  if (decision.right === null) return right('repeated');
  if (decision.right.command) return right('applied');
  // The game was ended in the command's place.
  const { game, abort } = decision.right.record;
  return abort?.cause === 'too-long'
    ? refuse('game-too-long', `A game may last at most ${hub.limits.plies} plies, so this one is aborted`)
    : left({ kind: 'game-over', message: `That came too late. ${describeEnding(game)}` });
};
