import {
  attempt,
  belongsTo,
  keysUnder,
  orNull,
  readText,
  recall,
  remember,
  removeText,
  writeText,
} from '../../storage/slot.js';
import { gameTitle } from '../wording.js';
import { BLANK, documentSlot, readDocument } from './document.js';
import type { Source } from './source.js';
import { loadSource, removeSource, storeSource } from './source-store.js';

// Each document has a key of its own, so a tab that opens one never overwrites another tab's.

/** The board that is there before anything is opened. */
const FIRST_KEY = 'tabiya.analysis';
const PREFIX = 'tabiya.document.';
/** Version 0.1.0 put the analyses that had left the board here, with the time in their keys. */
const ASIDE_PREFIX = 'tabiya.aside.';
const PLACE_KEY = 'tabiya.place';

/** Documents with no edits are only copies, so no more of them than this are kept. */
const MOST_UNEDITED = 10;

/** What a tab is looking at. It is stored apart from the document, so that stepping through a game changes nothing. */
export interface Place {
  readonly key: string;
  readonly index?: number;
  readonly node?: number;
}

export interface Opened extends Place {
  readonly source: Source | null;
  /** Whether it has only just been read. */
  readonly isNew: boolean;
}

export function notePlace(place: Place): void {
  attempt(() => sessionStorage.setItem(PLACE_KEY, JSON.stringify(place)));
  remember(PLACE_KEY, JSON.stringify(place));
}

/** Where this tab was, or for a new tab, where any was last. */
export function lastPlace(): Place {
  const place: Place | null = orNull(() => JSON.parse(sessionStorage.getItem(PLACE_KEY) ?? recall(PLACE_KEY) ?? ''));
  return typeof place?.key === 'string' ? place : { key: FIRST_KEY };
}

export async function reopen(place: Place): Promise<Opened> {
  notePlace(place);
  return { ...place, source: place.key.startsWith(PREFIX) ? await loadSource(place.key) : null, isNew: false };
}

/** The keys of all the documents but the one that is open. */
export const keysBeside = (open: string): string[] =>
  [FIRST_KEY, ASIDE_PREFIX, PREFIX].flatMap(keysUnder).filter((key) => !belongsTo({ key: open }, key));

/** The latest first. */
export const documentsBeside = (open: string) =>
  keysBeside(open)
    .map((key) => {
      const text = readText(key);
      const document = readDocument(text);
      const changedAt = document._tag === 'Right' ? document.right.changedAt : null;
      return { key, text, document, at: changedAt ?? Number(key.match(/\d{13}/)?.[0] ?? 0) };
    })
    .sort((a, b) => b.at - a.at);

export async function discard(key: string): Promise<void> {
  removeText(key);
  await removeSource(key);
}

/** Stores a source as a new document, and only then gives it, so that a reload at any moment finds it. */
export async function create(source: Source, fileName: string | null): Promise<Opened> {
  const key = `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  const unedited = documentsBeside(key).filter(
    ({ document }) => document._tag === 'Right' && document.right.lastEdited === null,
  );
  for (const old of unedited.slice(MOST_UNEDITED)) await discard(old.key);

  const { entries } = source;
  const title = (entries.length > 1 ? 'Pasted games' : entries.map(gameTitle)[0]) || BLANK.title;
  const slot = documentSlot(key);
  await storeSource(key, source);
  writeText(key, slot.write({ ...BLANK, title, fileName, size: entries.length, changedAt: Date.now() }), slot.noun);
  notePlace({ key });
  return { key, source, isNew: true };
}
