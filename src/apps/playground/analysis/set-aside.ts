import type { Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import type { PgnGame } from 'tabiya/pgn';
import { attempt, keysUnder, type Outcome } from '../storage/slot.js';
import { analysisSlot } from './sources.js';

const PREFIX = 'tabiya.aside.';

/** Games just as they were opened. Their source still has them, so they need no keeping. */
const untouched = new WeakSet<PgnGame>();
const keys = new WeakMap<Analysis<Variant>, string>();

export const markUntouched = ({ game }: Analysis<Variant>): void => void untouched.add(game);

export const isBlank = ({ game: { nodes } }: Analysis<Variant>): boolean =>
  nodes.length === 1 && !nodes[0]?.comment && nodes[0]?.shapes.length === 0;

/** Stores an edited analysis that is leaving the board. Each has its own key, so tabs never overwrite one another's. */
export const setAside = (analysis: Analysis<Variant>): Outcome<void> =>
  attempt(() => {
    if (untouched.has(analysis.game) || isBlank(analysis)) return;
    const key = `${PREFIX}${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;
    localStorage.setItem(key, analysisSlot.write(analysis));
    keys.set(analysis, key);
  });

export const discard = (key: string): void => localStorage.removeItem(key);

/** For an analysis that is back on the board, and stored as such. */
export function takeBack(analysis: Analysis<Variant>): void {
  const key = keys.get(analysis);
  if (key) discard(key);
}

/** The latest first. */
export const keysSetAside = (): string[] => keysUnder(PREFIX).reverse();

export function readSetAside(key: string) {
  const text = localStorage.getItem(key) ?? '';
  const analysis = analysisSlot.read(text);
  if (analysis._tag === 'Right') keys.set(analysis.right, key);
  return { key, text, analysis, at: new Date(Number.parseInt(key.slice(PREFIX.length), 10)) };
}
