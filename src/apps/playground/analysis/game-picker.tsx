import { memo, type ReactElement, useMemo, useState } from 'react';
import type { PgnGame } from 'tabiya/pgn';
import { Dialog } from '../shell/notices.js';

/** A tag's value, unless it is one of PGN's ways to say that it is unknown. */
export const knownTag = ({ tags }: PgnGame, name: string): string =>
  /^[?*.\s-]*$/.test(tags[name] ?? '') ? '' : (tags[name] ?? '');

export function gameTitle(game: PgnGame): string {
  const [white, black] = [knownTag(game, 'White'), knownTag(game, 'Black')];
  return white || black ? `${white || 'White'} – ${black || 'Black'}` : knownTag(game, 'Event');
}

export const gameDetails = (game: PgnGame): string[] =>
  [knownTag(game, 'Event'), knownTag(game, 'Date').replace(/\.\?\?/g, ''), knownTag(game, 'Result')].filter(
    (detail) => detail !== '' && detail !== gameTitle(game),
  );

const LISTED = 200;

const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** The mistakes in a game's text, each with its place. */
export const Problems = memo(({ game: { problems } }: { readonly game: PgnGame }): ReactElement | null =>
  problems.length === 0 ? null : (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus
    <section className="problems" aria-label="Problems" tabIndex={0}>
      <h3>{count(problems.length, 'problem')} in this game</h3>
      <ul>
        {problems.slice(0, LISTED).map(({ line, column, message }) => (
          <li key={`${line} ${column} ${message}`}>
            <strong>
              Line {line}, column {column}:
            </strong>{' '}
            {message}
          </li>
        ))}
      </ul>
    </section>
  ),
);

interface GamePickerProps {
  readonly games: readonly PgnGame[];
  readonly current: number;
  readonly onPick: (index: number) => void;
  readonly onClose: () => void;
}

export function GamePicker({ games, current, onPick, onClose }: GamePickerProps): ReactElement {
  const [query, setQuery] = useState('');
  const entries = useMemo(
    () =>
      games.map((game, index) => {
        const title = `${index + 1}. ${gameTitle(game) || 'Untitled'}`;
        const details = gameDetails(game).join(' · ');
        return { game, index, title, details, words: `${title} ${details}`.toLowerCase() };
      }),
    [games],
  );
  const wanted = query.toLowerCase().split(/\s+/);
  const matches = entries.filter(({ words }) => wanted.every((word) => words.includes(word)));
  return (
    <Dialog title="Pick a game" onClose={onClose}>
      <div className="form">
        <label className="field">
          <span>Search {count(games.length, 'game')} by number, player, event or date</span>
          <input type="search" value={query} onChange={({ target }) => setQuery(target.value)} />
        </label>
        <ul className="game-list">
          {matches.slice(0, LISTED).map(({ game: { start, problems }, index, title, details }) => (
            <li key={index}>
              <button
                type="button"
                aria-current={index === current}
                disabled={start === null}
                onClick={() => onPick(index)}
              >
                <strong>{title}</strong> <span className="muted">{details}</span>{' '}
                {problems[0] && (
                  <span className="flaw">
                    {count(problems.length, 'problem')}. Line {problems[0].line}: {problems[0].message}
                  </span>
                )}
              </button>
            </li>
          ))}
        </ul>
        <p className="muted" role="status">
          {matches.length > LISTED
            ? `The first ${LISTED} of ${count(matches.length, 'game')}`
            : count(matches.length, 'game')}
        </p>
      </div>
    </Dialog>
  );
}
