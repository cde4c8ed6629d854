import { type ReactElement, useState } from 'react';
import { useShortcuts } from '../../board/stepper.js';
import { languageName, useLanguage } from '../../setup/language.js';
import { Button } from '../../shell/button.js';
import { download } from '../../shell/hand-over.js';
import { attempt } from '../../storage/slot.js';
import { type PgnDocument, writeFile } from '../document/document.js';
import { keysBeside, type Opened } from '../document/library.js';
import type { Entry } from '../document/source.js';
import { count, fileStem } from '../wording.js';
import { EarlierWork } from './earlier-work.js';
import { GamePicker } from './game-picker.js';
import { OpenDialog, type OpenText } from './open-dialog.js';

interface FilePanelProps {
  readonly opened: Opened;
  readonly document: PgnDocument;
  readonly entries: readonly Entry[];
  /** The game on the board. */
  readonly index: number;
  /** Whether the document has only just been opened, so that a game has yet to be picked. */
  readonly isUnseen: boolean;
  readonly onTurn: (index: number) => void;
  readonly onOpen: OpenText;
  readonly onReopen: (key: string) => void;
  readonly onSetUp: () => void;
}

/** The open document: its games, its download, and the ways to another. It stays in place from game to game. */
export function FilePanel(props: FilePanelProps): ReactElement {
  const { opened, document, entries, index, isUnseen, onTurn, onOpen, onReopen, onSetUp } = props;
  const { title, fileName, edits } = document;
  const [language] = useLanguage();
  const [dialog, setDialog] = useState<'open' | 'pick' | 'earlier' | null>(
    isUnseen && entries.length > 1 ? 'pick' : null,
  );
  const [refusedIn, setRefusedIn] = useState<string | null>(null);
  const close = (): void => setDialog(null);

  const save = (): void => {
    const text = attempt(() => writeFile(document, opened.source, language));
    const name = `${fileName?.replace(/\.\w+$/, '') ?? fileStem(title)}.pgn`;
    if (text._tag === 'Right') download(name, text.right, 'application/x-chess-pgn');
    else setRefusedIn(language);
  };

  const previous = entries.findLastIndex(({ canOpen }, other) => canOpen && other < index);
  const next = entries.findIndex(({ canOpen }, other) => canOpen && other > index);
  useShortcuts({ p: () => previous >= 0 && onTurn(previous), n: () => next >= 0 && onTurn(next) });
  const [edited, flawed] = [Object.keys(edits).length, entries.filter(({ problems }) => problems.length > 0).length];
  const facts = [edited > 0 && `${edited} edited`, flawed > 0 && `${flawed} with problems`].filter(Boolean);
  return (
    <section className="panel file-panel" aria-label="File">
      <div className="panel-body">
        {refusedIn === language ? (
          <p className="file-name flaw" role="alert">
            {languageName(language)} has no letters for these pieces
          </p>
        ) : (
          <p className="file-name">
            <strong title={fileName ?? title}>{fileName ?? title}</strong>{' '}
            {entries.length > 1 && <span className="muted">{facts.join(' · ') || count(entries.length, 'game')}</span>}
          </p>
        )}
        <div className="pager">
          <Button
            label="Previous game"
            icon="back"
            look="icon"
            disabled={previous < 0}
            onClick={() => onTurn(previous)}
          />
          <Button
            label={`Game ${(index + 1).toLocaleString('en')} of ${entries.length.toLocaleString('en')}`}
            disabled={entries.length === 1}
            onClick={() => setDialog('pick')}
          />
          <Button label="Next game" icon="forward" look="icon" disabled={next < 0} onClick={() => onTurn(next)} />
        </div>
        <div className="file-actions">
          <Button label="Open PGN or FEN" look="primary" onClick={() => setDialog('open')} />
          <Button label="Download PGN" onClick={save} />
          <Button label="Set up a position" onClick={onSetUp} />
          <Button
            label="Earlier work"
            disabled={keysBeside(opened.key).length === 0}
            onClick={() => setDialog('earlier')}
          />
        </div>
      </div>
      {dialog === 'open' && <OpenDialog onOpen={onOpen} onClose={close} />}
      {dialog === 'earlier' && <EarlierWork open={opened.key} onOpen={onReopen} onClose={close} />}
      {dialog === 'pick' && (
        <GamePicker
          entries={entries}
          edits={edits}
          current={index}
          onPick={(picked) => {
            onTurn(picked);
            close();
            scrollTo(0, 0);
          }}
          onClose={close}
        />
      )}
    </section>
  );
}
