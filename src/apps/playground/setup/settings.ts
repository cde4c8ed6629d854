import { createContext } from 'react';
import { type Game, unwrap, type Variant } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { recall, remember } from '../storage/slot.js';
import { defaultRules } from './variants.js';

/** What a view's New game form was last set to, by the names of its fields. */
export type Settings = Readonly<Partial<Record<string, string>>>;

/** A starting position is left out, since it belongs to one game. */
const FIELDS = ['variant', 'pace', 'timeControl', 'policy', 'white', 'black', 'side'];

const keyOf = (view: string): string => `tabiya.settings.${view}`;

export const recallSettings = (view: string): Settings =>
  Object.fromEntries(new URLSearchParams(recall(keyOf(view)) ?? ''));

export function rememberSettings(view: string, form: FormData): void {
  const chosen = FIELDS.filter((name) => form.has(name)).map((name) => [name, String(form.get(name))]);
  remember(keyOf(view), String(new URLSearchParams(chosen)));
}

/** The settings of the form around a field. */
export const LastSettings = createContext<Settings>({});

/** The tags of a game that begins now. PGN dates a game by the players' own calendar. */
export function todaysTags(): { readonly Date: string } {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return { Date: parts.map((part) => String(part).padStart(2, '0')).join('.') };
}

/** The game that a view offers until another is set up. */
export const FIRST_GAME: Game<Variant> = unwrap(createGameKit(defaultRules).newGame({ tags: todaysTags() }));
