import type { ReactElement } from 'react';
import type { Language } from 'tabiya';
import { Button } from '../../shell/buttons.js';
import type { Problem } from '../document/source.js';
import { languagesNamedIn } from '../moves/languages.js';
import { count, languageName } from '../wording.js';

const LISTED = 200;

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
