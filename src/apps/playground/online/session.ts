import { describeEnding, type Game, type Variant } from 'tabiya';
import {
  type CreateOptions,
  createOnlineGame,
  joinOnlineGame,
  type OnlineGame,
  type OnlineState,
  resumeOnlineGame,
  watchOnlineGame,
} from 'tabiya/online';
import { allVariants } from 'tabiya/variants';
import { rulesOf, titleOf } from '../setup/variants.js';
import { findSeat, keepName, keepSeat } from './seats.js';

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

const summarise = (game: Game<Variant>): [title: string, details: string] => [
  `${game.players.white?.name ?? 'Open seat'} – ${game.players.black?.name ?? 'Open seat'}`,
  `${titleOf(rulesOf(game.position))} · ${describeEnding(game) ?? 'Unfinished when last seen'}`,
];

/** Keeps one connection, to the game in the address bar, for as long as it has its one subscriber. */
export function createSession() {
  const connection = { url: new URL('.', location.href), variants: allVariants };
  let snapshot: Snapshot = { gameId: linkedGame(), client: null, state: null, storageFailure: null };
  let notify = (): void => {};
  let stopListening = (): void => {};
  let triedToken: string | null = null;
  let storedSummary = '';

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
    connect(gameId, resumeOnlineGame({ ...connection, gameId, token }));
    return true;
  };

  const storeSeat = (gameId: string, token: string, { game, table }: OnlineState): void => {
    // A player who was away when the rematch began holds a seat in it too.
    if (table?.rematch && !findSeat(table.rematch)) keepSeat(table.rematch, token);
    const summary = game ? summarise(game) : [];
    if (storedSummary === `${gameId} ${summary}`) return;
    storedSummary = `${gameId} ${summary}`;
    update({ storageFailure: keepSeat(gameId, token, ...summary) });
  };

  function react({ token }: OnlineGame, state: OnlineState): void {
    const gameId = state.gameId ?? snapshot.gameId;
    const isNewGame = gameId !== snapshot.gameId;
    const isSeatingOver = state.game !== null && state.game.status !== 'waiting';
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
      keepName(challenge.name ?? '');
      connect(null, createOnlineGame({ ...connection, ...challenge }));
    },
    join(gameId: string, name: string): void {
      if (resume(gameId)) return;
      keepName(name);
      const client = joinOnlineGame({ ...connection, gameId, name });
      connect(gameId, client);
      // Stored before the answer, since the server may give the seat and the page be reloaded before it hears so.
      update({ storageFailure: keepSeat(gameId, client.token) });
    },
  };
}

export type Session = ReturnType<typeof createSession>;
