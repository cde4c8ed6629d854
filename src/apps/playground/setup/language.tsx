import { useSyncExternalStore } from 'react';
import { type Language, languages, type MoveInput, type Position, type Rules, type Variant } from 'tabiya';
import { right } from '#either';
import { attempt, type Outcome, orNull } from '../storage/slot.js';

const KEY = 'tabiya.language';

const storedLanguage = (): Language => {
  const stored = orNull(() => localStorage.getItem(KEY));
  return languages.find((language) => language === stored) ?? 'en';
};

/** Kept here too, so that the choice holds for this visit where nothing can be stored. */
let chosen = storedLanguage();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function choose(language: Language): void {
  chosen = language;
  attempt(() => localStorage.setItem(KEY, language));
  for (const listener of listeners) listener();
}

/** The language of the pieces' letters in typed moves, which all views share. */
export const useLanguage = (): [Language, (language: Language) => void] => [
  useSyncExternalStore(subscribe, () => chosen),
  choose,
];

/** A typed move, for an event. English needs no translation, and nor does UCI. */
export const readMove = (
  rules: Rules,
  position: Position<Variant>,
  text: string,
  language: Language,
): Outcome<MoveInput<Variant>> =>
  language === 'en' || rules.parseUci(position, text)._tag === 'Right'
    ? right(text)
    : rules.parseSan(position, text, { language });
