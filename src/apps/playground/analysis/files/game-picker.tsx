import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '../../shell/button.js';
import { Dialog } from '../../shell/dialog.js';
import { useScrollToCurrent } from '../../table/move-list.js';
import type { PgnDocument } from '../document/document.js';
import type { Entry } from '../document/source.js';
import { count, gameDetails, gameTitle, resultOf, resultTitle } from '../wording.js';

const PAGE_SIZE = 100;

interface GamePickerProps {
  readonly entries: readonly Entry[];
  readonly edits: PgnDocument['edits'];
  readonly current: number;
  readonly onPick: (index: number) => void;
  readonly onClose: () => void;
}

/** The games of a document, to search and page through. */
export function GamePicker({ entries, edits, current, onPick, onClose }: GamePickerProps): ReactElement {
  const [{ query, isFlawedOnly, page }, setView] = useState({
    query: '',
    isFlawedOnly: false,
    page: Math.floor(current / PAGE_SIZE),
  });
  const list = useScrollToCurrent<HTMLUListElement>(`${page} ${isFlawedOnly} ${query}`);
  const rows = useMemo(
    () =>
      entries.map((entry, index) => {
        const title = `${index + 1}. ${gameTitle(entry) || 'Untitled'}`;
        const details = [
          ...(resultOf(entry) === '*' ? [] : [resultTitle(resultOf(entry))]),
          ...gameDetails(entry),
        ].join(' · ');
        return { entry, index, title, details, words: `${title} ${details} ${resultOf(entry)}`.toLowerCase() };
      }),
    [entries],
  );
  const flawed = rows.filter(({ entry }) => entry.problems.length > 0);
  const wanted = query.toLowerCase().split(/\s+/);
  const matches = (isFlawedOnly ? flawed : rows).filter(({ words }) => wanted.every((word) => words.includes(word)));
  const [first, end] = [page * PAGE_SIZE, Math.min((page + 1) * PAGE_SIZE, matches.length)];
  const turn = (by: number) => (): void => setView({ query, isFlawedOnly, page: page + by });
  return (
    <Dialog title="Pick a game" onClose={onClose}>
      <div className="form game-picker">
        <label className="field">
          <span>Search {count(entries.length, 'game')} by number, player, event or date</span>
          <input
            type="search"
            value={query}
            onChange={({ target }) => setView({ query: target.value, isFlawedOnly, page: 0 })}
          />
        </label>
        {flawed.length > 0 && (
          <label className="check">
            <input
              type="checkbox"
              checked={isFlawedOnly}
              onChange={() => setView({ query, isFlawedOnly: !isFlawedOnly, page: 0 })}
            />
            Only the {count(flawed.length, 'game')} with problems
          </label>
        )}
        <ul ref={list} className="game-list">
          {matches.slice(first, end).map(({ entry: { canOpen, problems }, index, title, details }) => (
            <li key={index}>
              <button type="button" aria-current={index === current} disabled={!canOpen} onClick={() => onPick(index)}>
                <strong>
                  {title} {edits[index] && <span className="chip">Edited</span>}
                </strong>{' '}
                <span className="muted">{details}</span>{' '}
                {problems[0] && (
                  <span className="flaw">
                    {count(problems.length, 'problem')}. Line {problems[0].line}: {problems[0].message}
                  </span>
                )}
              </button>
            </li>
          ))}
        </ul>
        <div className="pager">
          <Button label="Previous page" icon="back" look="icon" disabled={page === 0} onClick={turn(-1)} />
          <p className="muted" role="status">
            {matches.length > PAGE_SIZE && `${(first + 1).toLocaleString('en')} to ${end.toLocaleString('en')} of `}
            {count(matches.length, 'game')}
          </p>
          <Button label="Next page" icon="forward" look="icon" disabled={end === matches.length} onClick={turn(1)} />
        </div>
      </div>
    </Dialog>
  );
}
