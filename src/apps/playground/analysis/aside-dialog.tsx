import { type ReactElement, useState } from 'react';
import type { Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { DeleteButton } from '../shell/buttons.js';
import { download } from '../shell/hand-over.js';
import { Dialog } from '../shell/notices.js';
import { gameTitle } from './game-picker.js';
import { discard, keysSetAside, readSetAside } from './set-aside.js';

interface AsideDialogProps {
  readonly onOpen: (analysis: Analysis<Variant>) => void;
  readonly onClose: () => void;
}

/** The edited analyses that another has replaced on the board. */
export function AsideDialog({ onOpen, onClose }: AsideDialogProps): ReactElement {
  const [entries, setEntries] = useState(() => keysSetAside().map(readSetAside));
  const remove = (key: string): void => {
    discard(key);
    setEntries(entries.filter((entry) => entry.key !== key));
  };
  return (
    <Dialog title="Earlier work" onClose={onClose}>
      <p className="muted">What you edited and then left is kept in this browser until you delete it.</p>
      <ul className="game-list is-kept">
        {entries.map(({ key, text, analysis, at }) => (
          <li key={key}>
            {analysis._tag === 'Right' ? (
              <button type="button" onClick={() => onOpen(analysis.right)}>
                <strong>{gameTitle(analysis.right.game) || 'Analysis'}</strong>{' '}
                <span className="muted">{at.toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</span>
              </button>
            ) : (
              <button type="button" onClick={() => download(`${key}.txt`, text, 'text/plain')}>
                <strong>Download what could not be read</strong> <span className="flaw">{analysis.left.message}</span>
              </button>
            )}
            <DeleteButton label="Delete" warning="Delete for good" onDelete={() => remove(key)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
