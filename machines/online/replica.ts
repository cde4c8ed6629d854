import { type Either, left, map, right } from '#either';
import { pipe } from '#function';
import { flagDeadline } from '../../src/core/game/clock.js';
import type { GameEvent } from '../../src/core/game/events.js';
import { type Game, isOver } from '../../src/core/game/game.js';
import {
  type Action,
  type Command,
  LONGEST_COMMENT,
  PLAIN_ACTIONS,
  type Refusal,
  type Table,
  type Update,
  type Welcome,
} from '../../src/core/online/protocol.js';
import { quote } from '../../src/core/values/errors.js';
import type { Color, Variant } from '../../src/core/values/position.js';
import type { GameKit } from '../game/kit.js';
import { applyRuling } from './ruling.js';

/** A command that the server has yet to answer. */
export interface Pending {
  readonly command: Command;
  /** For a move: the game with it played, to be shown for as long as the board stays as it was. */
  readonly preview: Game<Variant> | null;
}

export type Offer = 'draw' | 'takeback' | 'rematch';

/** The client's copy of a game. */
export interface Replica {
  readonly gameId: string;
  readonly color: Color | null;
  readonly revision: number;
  /** Whether an update failed to give the server's game, so that the next hello must ask for all of it. */
  readonly diverged: boolean;
  readonly confirmed: Game<Variant>;
  readonly table: Table;
  readonly pending: readonly Pending[];
  /** The offer of one's own that the opponent has just turned down. */
  readonly declined: Offer | null;
}

/** The server's game, with one's own move on top until that is answered. */
const expectedGame = ({ confirmed, pending }: Replica): Game<Variant> =>
  pending.findLast(({ preview }) => preview)?.preview ?? confirmed;

/** The game to show. A move that would end it waits for the server, so that no result is shown and then taken back. */
export const shownGame = (replica: Replica): Game<Variant> => {
  const expected = expectedGame(replica);
  return isOver(expected) ? replica.confirmed : expected;
};

/** The revision to resume from. 0 asks for the whole game. */
export const resumePoint = (replica: Replica | null): number => (replica && !replica.diverged ? replica.revision : 0);

export const withoutCommand = (replica: Replica, id: string): Replica => ({
  ...replica,
  pending: replica.pending.filter(({ command }) => command.id !== id),
});

const withConfirmed = (replica: Replica, confirmed: Game<Variant>, revision: number): Replica => {
  const isSameBoard = confirmed.history === replica.confirmed.history && confirmed.status === replica.confirmed.status;
  const pending = isSameBoard ? replica.pending : replica.pending.map(({ command }) => ({ command, preview: null }));
  return { ...replica, confirmed, revision, diverged: false, pending };
};

/** Which offer an update turns down, in words or by playing on. One's own next action makes any refusal old news. */
const declinedAfter = (replica: Replica, { command, ruling }: Update, after: Game<Variant>): Offer | null => {
  const { color, confirmed: before, table, declined } = replica;
  if (color === null || !command) return declined;
  if (command.by === color) return null;
  // Only an answer about a rematch has no ruling. If it was a yes, the client goes on to that game.
  if (!ruling) return table.rematchOffer === color ? 'rematch' : declined;
  if (isOver(after) || ruling.event.type === 'acceptTakeback') return null;
  if (before.drawOffer === color && after.drawOffer === null) return 'draw';
  return before.takebackRequest === color && after.takebackRequest === null ? 'takeback' : declined;
};

/** The copy after the next revision. */
export const withUpdate = (kit: GameKit<Variant>, replica: Replica, update: Update): Replica => {
  if (update.revision !== replica.revision + 1 || replica.diverged) return replica;
  const stepped = update.ruling ? applyRuling(kit.rules, replica.confirmed, update.ruling) : right(replica.confirmed);
  if (stepped._tag === 'Left' || stepped.right.status !== update.status || stepped.right.result !== update.result)
    return { ...replica, diverged: true };
  const declined = declinedAfter(replica, update, stepped.right);
  const next = { ...withConfirmed(replica, stepped.right, update.revision), declined };
  return update.command?.by === replica.color ? withoutCommand(next, update.command.id) : next;
};

const resumed = (kit: GameKit<Variant>, replica: Replica, { updates, fen, table }: Welcome): Replica => {
  const next = updates.reduce((copy, update) => withUpdate(kit, copy, update), replica);
  return { ...next, table, diverged: next.diverged || kit.rules.toFen(next.confirmed.position) !== fen };
};

/** The copy after a welcome. A first copy takes up the commands that an earlier client left `unanswered`. */
export const withWelcome = (
  kit: GameKit<Variant>,
  replica: Replica | null,
  welcome: Welcome,
  unanswered: readonly Command[],
): Either<Refusal, Replica> => {
  const { gameId, color, revision, save, table } = welcome;
  if (replica && save === null) return right(resumed(kit, replica, welcome));
  const pending = unanswered
    .filter((command) => command.gameId === gameId)
    .map((command) => ({ command, preview: null }));
  return pipe(
    kit.loadGame(save ?? ''),
    map((confirmed) =>
      replica
        ? { ...withConfirmed(replica, confirmed, revision), table }
        : { gameId, color, revision, diverged: false, confirmed, table, pending, declined: null },
    ),
  );
};

const SERVER_ONLY: readonly Action['type'][] = ['claimAbsence', 'offerRematch', 'declineRematch'];

/** Tries an action on the game as it will be. A preview comes back for a move only. */
export const tryAction = (
  kit: GameKit<Variant>,
  replica: Replica,
  action: Action,
  serverTime: number,
): Either<Refusal, Game<Variant> | null> => {
  if (replica.color === null) return left({ kind: 'spectator', message: 'Spectators can only watch' });
  if (action.type !== 'move' && !PLAIN_ACTIONS.includes(action.type))
    return left({ kind: 'bad-message', message: `A player cannot send ${quote(action.type)}` });
  if (action.type === 'move' && (action.comment?.length ?? 0) > LONGEST_COMMENT)
    return left({ kind: 'bad-message', message: `A comment has at most ${LONGEST_COMMENT} characters` });
  if (SERVER_ONLY.includes(action.type)) return right(null);
  const game = expectedGame(replica);
  // Only the server calls a flag.
  const at = Math.min(serverTime, (flagDeadline(game) ?? Infinity) - 1);
  return pipe(
    kit.step(game, { ...action, by: replica.color, at } as GameEvent<Variant>),
    map((next) => (action.type === 'move' ? next : null)),
  );
};
