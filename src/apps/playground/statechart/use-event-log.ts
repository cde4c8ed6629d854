import { useCallback, useState } from 'react';
import type { GameStatus, Variant } from 'tabiya';
import type { GameReport } from 'tabiya/react';

const KEPT = 30;

export interface LogEntry {
  readonly id: number;
  readonly type: string;
  /** The move, or the side that sent the event. */
  readonly detail: string;
  readonly from: GameStatus;
  /** Null when no transition was taken. */
  readonly to: GameStatus | null;
  readonly refusal: string | null;
}

function detailOf({ event, game, error }: GameReport<Variant>): string {
  if (event.type !== 'move') return event.by ?? '';
  if (!error) return game.history.at(-1)?.san ?? '';
  const { move } = event;
  return typeof move === 'string' ? move : 'from' in move ? `${move.from}-${move.to}` : `@${move.to}`;
}

/** The latest events, the newest first, and the function to give to a game's `onEvent`. */
export function useEventLog(): [readonly LogEntry[], (report: GameReport<Variant>) => void] {
  const [log, setLog] = useState<readonly LogEntry[]>([]);
  const record = useCallback((report: GameReport<Variant>) => {
    const { event, before, game, error } = report;
    const entry = {
      type: event.type,
      detail: detailOf(report),
      from: before.status,
      to: game === before ? null : game.status,
      refusal: error?.message ?? null,
    };
    setLog((earlier) => [{ ...entry, id: (earlier[0]?.id ?? 0) + 1 }, ...earlier.slice(0, KEPT - 1)]);
  }, []);
  return [log, record];
}
