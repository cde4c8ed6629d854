import {
  type ConnectionOptions,
  type CreateOptions,
  createOnlineGame,
  joinOnlineGame,
  type OnlineGame,
  type OnlineState,
  resumeOnlineGame,
  watchOnlineGame,
} from 'tabiya/online';
import { allVariants } from 'tabiya/variants';
import { findOutbox, findSeat, keepName, keepOutbox, keepSeat, noteSeat, unconfirmedSeat } from './seats.js';

export const hashOf = (gameId: string): string => `#online/${gameId}`;

/** A link that was pasted into a sentence may have picked up its punctuation. */
const linkedGame = (): string | null => /^#online\/([\w-]+)/.exec(location.hash)?.[1] ?? null;

export type Challenge = Omit<CreateOptions, 'url'>;

interface Snapshot {
  /** The game in the address bar. Null in the lobby, even while a game is being created. */
  readonly gameId: string | null;
  readonly client: OnlineGame | null;
  readonly state: OnlineState | null;
  /** Why the seat could not be stored. */
  readonly storageFailure: string | null;
}

export const connectionOptions = (): ConnectionOptions => ({ url: new URL('.', location.href), variants: allVariants });

/** Keeps one connection, to the game in the address bar, for as long as it has its one subscriber. */
export function createSession() {
  const connection = connectionOptions();
  let snapshot: Snapshot = { gameId: linkedGame(), client: null, state: null, storageFailure: null };
  let notify = (): void => {};
  let stopListening = (): void => {};
  let triedToken: string | null = null;
  let stored: Partial<Pick<OnlineState, 'confirmed' | 'table'>> & { readonly sentIds?: string } = {};

  const update = (change: Partial<Snapshot>): void => {
    snapshot = { ...snapshot, ...change };
    notify();
  };

  const connect = (gameId: string | null, client: OnlineGame | null): void => {
    stopListening();
    snapshot.client?.close();
    stopListening = client?.subscribe((state) => react(client, state)) ?? (() => {});
    triedToken = client?.token ?? triedToken;
    // The board stays up while a spectator takes a seat.
    const shown = gameId !== null && gameId === snapshot.gameId && snapshot.state?.game ? snapshot.state : null;
    const state = client && (shown ? { ...shown, connection: 'connecting' as const } : client.getState());
    update({ gameId, client, state });
  };

  const watch = (gameId: string): void => connect(gameId, watchOnlineGame({ ...connection, gameId }));

  /** Returns to a stored seat that has not been tried yet, such as one that another tab has taken. */
  const resume = (gameId: string): boolean => {
    const token = findSeat(gameId)?.token;
    if (!token || token === triedToken) return false;
    stored = {};
    connect(gameId, resumeOnlineGame({ ...connection, gameId, token, outbox: findOutbox(gameId) }));
    return true;
  };

  const reserveSeat = (gameId: string, token: string): void => {
    if (!findSeat(gameId)) update({ storageFailure: keepSeat(unconfirmedSeat(gameId, token)) });
  };

  const storeSeat = (gameId: string, token: string, state: OnlineState): void => {
    const { color, confirmed, table, outbox, connection } = state;
    if (confirmed === null) reserveSeat(gameId, token);
    // A client that fails drops its outbox, which the next may yet deliver.
    if (confirmed === null || connection === 'failed') return;
    const sentIds = outbox.map(({ id }) => id).join();
    if (stored.confirmed === confirmed && stored.table === table && stored.sentIds === sentIds) return;
    // Only a change is written, so that an idle tab leaves another's outbox alone.
    if (stored.sentIds !== sentIds) keepOutbox(gameId, outbox);
    stored = { confirmed, table, sentIds };
    update({ storageFailure: noteSeat({ gameId, token, color }, state) });
  };

  /** Whoever had left when a rematch was agreed holds a seat in it, by the token of the game before. */
  const inheritSeat = (gameId: string, { table }: OnlineState): void => {
    const earlier = table?.previous && findSeat(table.previous);
    if (earlier) reserveSeat(gameId, earlier.token);
  };

  function react({ token }: OnlineGame, state: OnlineState): void {
    const gameId = state.gameId ?? snapshot.gameId;
    const isNewGame = gameId !== snapshot.gameId;
    const isSeatingOver = state.game !== null && state.game.status !== 'waiting';
    if (gameId !== null && state.color === null) inheritSeat(gameId, state);
    if (gameId === null) update({ state });
    else if (state.refusal?.kind === 'wrong-token') watch(gameId);
    else if (!(state.color === null && isSeatingOver && resume(gameId))) {
      if (token && (state.color || isNewGame)) storeSeat(gameId, token, state);
      const shown = state.game || isNewGame ? state : (snapshot.state ?? state);
      update({ gameId, state: { ...shown, connection: state.connection, refusal: state.refusal } });
      if (isNewGame) location.hash = hashOf(gameId);
    }
  }

  const enter = (): void => {
    const gameId = linkedGame();
    triedToken = null;
    if (gameId === null) connect(null, null);
    else if (!resume(gameId)) watch(gameId);
  };

  return {
    getSnapshot: (): Snapshot => snapshot,
    subscribe(listener: () => void): () => void {
      const follow = (): void => void (linkedGame() !== snapshot.gameId && enter());
      notify = listener;
      window.addEventListener('hashchange', follow);
      enter();
      return () => {
        window.removeEventListener('hashchange', follow);
        notify = () => {};
        connect(null, null);
      };
    },
    /** Starts again from the address bar, which gives up on a game that is still being created. */
    enter,
    create(challenge: Challenge): void {
      // A second press, before the answer, would leave the first game with nobody in its seat.
      if (snapshot.client && snapshot.state?.connection !== 'failed') return;
      keepName(challenge.name ?? '');
      connect(null, createOnlineGame({ ...connection, ...challenge }));
    },
    join(gameId: string, name: string): void {
      keepName(name);
      // One token for every try, in any tab, since any of them may have been given the seat.
      const client = joinOnlineGame({ ...connection, gameId, name, token: findSeat(gameId)?.token });
      connect(gameId, client);
      // Stored before the answer, since the server may give the seat and the page be reloaded before it hears so.
      reserveSeat(gameId, client.token);
    },
  };
}

export type Session = ReturnType<typeof createSession>;
