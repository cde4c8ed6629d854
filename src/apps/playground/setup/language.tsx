import { type ReactElement, useMemo } from 'react';
import {
  type Game,
  initialPosition,
  type Language,
  languages,
  type MoveInput,
  type Position,
  type Rules,
  toSan,
  unwrap,
  type Variant,
} from 'tabiya';
import { right } from '#either';
import { pageState } from '../shell/page-state.js';
import { type Outcome, recall, remember } from '../storage/slot.js';
import { rulesOf } from './variants.js';

const KEY = 'tabiya.language';

const chosen = pageState(languages.find((language) => language === recall(KEY)) ?? 'en');

function choose(language: Language): void {
  remember(KEY, language);
  chosen.set(language);
}

/** The language of the pieces' letters in the moves that are typed and shown, which all views share. */
export const useLanguage = (): [Language, (language: Language) => void] => [chosen.useValue(), choose];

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

/** A game's moves in a language. If it cannot write one of them, they all stay English. */
export function movesIn({ start, history }: Game<Variant>, language: Language): string[] {
  const english = history.map(({ san }) => san);
  if (language === 'en') return english;
  const rules = rulesOf(start);
  const written = history.flatMap(({ move }, ply) => {
    const san = rules.toSan(history[ply - 1]?.position ?? start, move, { language });
    return san._tag === 'Right' ? san.right : [];
  });
  return written.length === english.length ? written : english;
}

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (language: Language): string => LANGUAGE_NAMES.of(language) ?? language;

/** The same move in each language, to show its letters. */
export const exampleIn = (language: Language): string => unwrap(toSan(initialPosition, 'Nf3', { language }));

const choices = () =>
  languages
    .map((language) => ({
      language,
      label: `${languageName(language)} (${exampleIn(language)})`,
    }))
    .sort((a, b) => a.label.localeCompare(b.label));

interface LanguageSelectProps {
  readonly label: string;
  readonly value: Language;
  readonly onChange: (language: Language) => void;
}

export const LanguageSelect = ({ label, value, onChange }: LanguageSelectProps): ReactElement => (
  <select aria-label={label} title={label} value={value} onChange={({ target }) => onChange(target.value as Language)}>
    {useMemo(choices, []).map((choice) => (
      <option key={choice.language} value={choice.language}>
        {choice.label}
      </option>
    ))}
  </select>
);
