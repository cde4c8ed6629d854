import { type ReactElement, useState } from 'react';
import { ConfirmButton } from '../../shell/confirmation.js';
import { Dialog } from '../../shell/dialog.js';
import { download } from '../../shell/hand-over.js';
import type { PgnDocument } from '../document/document.js';
import { discard, documentsBeside } from '../document/library.js';
import { count } from '../wording.js';

const nameOf = ({ fileName, title }: PgnDocument): string => fileName ?? title;

function describe({ size, edits }: PgnDocument, at: number): string {
  const edited = Object.keys(edits).length;
  const moves = count((edits[0]?.game.nodes.length ?? 1) - 1, 'move');
  const state = edited === 0 ? 'Not edited' : size > 1 ? `${edited} edited` : `Edited · ${moves}`;
  const time = at > 0 && new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  return [size > 1 && count(size, 'game'), state, time].filter(Boolean).join(' · ');
}

interface EarlierWorkProps {
  /** The key of the document that is open. */
  readonly open: string;
  readonly onOpen: (key: string) => void;
  readonly onClose: () => void;
}

/** The documents that another has replaced on the board. */
export function EarlierWork({ open, onOpen, onClose }: EarlierWorkProps): ReactElement {
  const [rows, setRows] = useState(() => documentsBeside(open));
  const remove = (key: string): Promise<void> => {
    setRows(rows.filter((row) => row.key !== key));
    return discard(key);
  };
  return (
    <Dialog title="Earlier work" onClose={onClose}>
      <p className="muted">What you have edited is kept in this browser until you delete it.</p>
      <ul className="game-list is-kept">
        {rows.map(({ key, text, document, at }) => (
          <li key={key}>
            {document._tag === 'Right' ? (
              <button type="button" onClick={() => onOpen(key)}>
                <strong>{nameOf(document.right)}</strong> <span className="muted">{describe(document.right, at)}</span>
              </button>
            ) : (
              <button type="button" onClick={() => download(`${key}.txt`, text, 'text/plain')}>
                <strong>Download what could not be read</strong> <span className="flaw">{document.left.message}</span>
              </button>
            )}
            <ConfirmButton
              label="Delete"
              icon="bin"
              look="icon"
              question={`Delete ${document._tag === 'Right' ? nameOf(document.right) : 'what could not be read'}?`}
              detail="This cannot be undone. Files on your device are left as they are."
              answers={{ 'Delete for good': () => remove(key) }}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
