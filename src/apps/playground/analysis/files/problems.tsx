import type { ReactElement } from 'react';
import { type Language, languages } from 'tabiya';
import { languageName } from '../../setup/language.js';
import { Button } from '../../shell/button.js';
import type { Problem } from '../document/source.js';
import { count } from '../wording.js';

const LISTED = 200;

/** The languages that a problem names, as those in which its game would replay. */
const languagesNamedIn = (message: string): Language[] =>
  languages.filter((language) => message.split('language option').slice(1).at(-1)?.includes(`"${language}"`));

interface ProblemsProps {
  readonly problems: readonly Problem[];
  /** Opens the same text again, in a language that a problem names. */
  readonly onReread: (language: Language) => unknown;
}

/** The mistakes in a game's text, each with its place. */
export function Problems({ problems, onReread }: ProblemsProps): ReactElement | null {
  if (problems.length === 0) return null;
  const listed = problems.slice(0, LISTED);
  const fitting = [...new Set(listed.flatMap(({ message }) => languagesNamedIn(message)))];
  return (
    <section className="problems" aria-label="Problems">
      <h3>{count(problems.length, 'problem')} in this game’s text</h3>
      {fitting.length > 0 && (
        <div className="button-row">
          {fitting.map((language) => (
            <Button
              key={language}
              label={`Read in ${languageName(language)}`}
              isFinal
              onClick={() => onReread(language)}
            />
          ))}
        </div>
      )}
      <ul>
        {listed.map(({ line, column, message }) => (
          <li key={`${line} ${column} ${message}`}>
            <strong>
              Line {line}, column {column}:
            </strong>{' '}
            {message}
          </li>
        ))}
      </ul>
    </section>
  );
}
