import type { ReactElement } from 'react';
import {
  initialPosition,
  type Language,
  languages,
  type Position,
  type Rules,
  toSan,
  unwrap,
  type Variant,
} from 'tabiya';
import { type PgnGame, walk } from 'tabiya/pgn';
import { languageName } from '../wording.js';

/** English SAN to the same in another language, or to null where a variant's own piece has one of its letters. */
export type Spelling = ReadonlyMap<string, string | null>;

const ENGLISH: Spelling = new Map();

/** By variant and language. A move's spelling depends on its text alone, so each is worked out once. */
const spellings = new Map<string, Map<string, string | null>>();

/** How a game's moves are written in a language. A game that the language cannot write stays English throughout. */
export function spellingOf(rules: Rules, game: PgnGame, language: Language): Spelling {
  if (language === 'en') return ENGLISH;
  const key = `${rules.name} ${language}`;
  const spelling = spellings.get(key) ?? new Map<string, string | null>().set('', '').set('--', '--');
  spellings.set(key, spelling);
  if (!game.nodes.every(({ san }) => spelling.has(san))) {
    const positions: Position<Variant>[] = [];
    for (const { id, parent, san, position } of walk(game, { variants: [rules] })) {
      positions[id] = position;
      if (spelling.has(san)) continue;
      const written = rules.toSan(positions[parent ?? 0] as Position<Variant>, san, { language });
      spelling.set(san, written._tag === 'Right' ? written.right : null);
    }
  }
  return game.nodes.some(({ san }) => spelling.get(san) === null) ? ENGLISH : spelling;
}

/** The languages that a problem names, as those in which its game would replay. */
export const languagesNamedIn = (message: string): Language[] =>
  languages.filter((language) => message.split('language option').slice(1).at(-1)?.includes(`"${language}"`));

const CHOICES = languages
  .map((language) => ({
    language,
    label: `${languageName(language)} (${unwrap(toSan(initialPosition, 'Nf3', { language }))})`,
  }))
  .sort((a, b) => a.label.localeCompare(b.label));

interface LanguageSelectProps {
  readonly label: string;
  readonly value: Language;
  readonly onChange: (language: Language) => void;
}

export const LanguageSelect = ({ label, value, onChange }: LanguageSelectProps): ReactElement => (
  <select aria-label={label} title={label} value={value} onChange={({ target }) => onChange(target.value as Language)}>
    {CHOICES.map((choice) => (
      <option key={choice.language} value={choice.language}>
        {choice.label}
      </option>
    ))}
  </select>
);
