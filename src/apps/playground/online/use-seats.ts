import { useEffect, useState } from 'react';
import { isOver } from 'tabiya';
import { type Action, type OnlineState, resumeOnlineGame, watchOnlineGame } from 'tabiya/online';
import { confirmedSeats, findSeat, forgetSeat, noteSeat, type Seat } from './seats.js';
import { connectionOptions } from './session.js';

/** Each takes a connection. Older games are listed as they were last seen. */
const MOST_FOLLOWED = 20;

/** Keeps a stored seat up to date by watching its game, which the opponent does not take for a return. */
function follow(gameId: string, onChange: () => void): () => void {
  const client = watchOnlineGame({ ...connectionOptions(), gameId });
  const unsubscribe = client.subscribe((state) => {
    const seat = findSeat(gameId);
    if (seat) noteSeat(seat, state);
    onChange();
  });
  return () => {
    unsubscribe();
    client.close();
  };
}

const isUnreachable = ({ connection }: OnlineState): boolean => connection === 'reconnecting';

/** Ends a game from its seat. Gives the reason if the game goes on. */
async function endGame({ gameId, token }: Seat, action: Action): Promise<string | null> {
  const client = resumeOnlineGame({ ...connectionOptions(), gameId, token });
  try {
    await client.until((state) => state.game || isUnreachable(state));
    const sent = client.send(action);
    const state = await client.until((now) => now.pending.length === 0 || now.refusal || isUnreachable(now));
    if (state.confirmed && isOver(state.confirmed)) return null;
    if (isUnreachable(state)) return 'The server cannot be reached';
    return sent._tag === 'Left' ? sent.left.message : (state.refusal?.message ?? 'The game goes on');
  } catch {
    // The server knows no such game or seat, so there is nothing to end.
    return null;
  } finally {
    client.close();
  }
}

/** The seats that this browser holds, as their games stand now, and the way to give one up. */
export function useSeats() {
  const [seats, setSeats] = useState(confirmedSeats);
  const [failure, setFailure] = useState<string | null>(null);
  const [followers] = useState(() => new Map<string, () => void>());

  useEffect(() => {
    const unsettled = seats.filter(({ phase }) => phase !== 'settled').slice(0, MOST_FOLLOWED);
    const wanted = new Set(unsettled.map(({ gameId }) => gameId));
    for (const [gameId, stop] of followers) if (!wanted.has(gameId) && followers.delete(gameId)) stop();
    for (const gameId of wanted)
      if (!followers.has(gameId))
        followers.set(
          gameId,
          follow(gameId, () => setSeats(confirmedSeats())),
        );
  }, [seats, followers]);

  useEffect(
    () => () => {
      for (const stop of followers.values()) stop();
      followers.clear();
    },
    [followers],
  );

  /** The seat is kept unless the action, if there is one, has ended its game. */
  const giveUp = async (seat: Seat, action: Action | null): Promise<void> => {
    const reason = action && (await endGame(seat, action));
    setFailure(reason && `${reason}, so the seat was kept.`);
    if (!reason) forgetSeat(seat.gameId);
    setSeats(confirmedSeats());
  };

  return { seats, failure, giveUp };
}
