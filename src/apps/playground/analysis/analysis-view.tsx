import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Color, type Language, opposite, type Position, type Variant } from 'tabiya';
import { fromGame, toPgn } from 'tabiya/pgn';
import { rulesOf } from '../setup/variants.js';
import { takeGame } from '../shell/hand-over.js';
import { create, lastPlace, type Opened, reopen } from './document/library.js';
import { readSource } from './document/source.js';
import { useDocument } from './document/use-document.js';
import { PositionEditor } from './editor/position-editor.js';
import { FilePanel } from './files/file-panel.js';
import type { OpenText } from './files/open-dialog.js';
import { Problems } from './files/problems.js';
import { pgnFrom } from './files/starts.js';
import { Study } from './study.js';

interface DeskProps {
  readonly opened: Opened;
  readonly onOpen: OpenText;
  readonly onReopen: (key: string) => void;
}

/** One document, with one of its games on the board. */
function Desk({ opened, onOpen, onReopen }: DeskProps): ReactElement {
  const { document, entries, index, initial, turns, notices, turnTo, keep, leaveBoard } = useDocument(opened);
  const [orientation, setOrientation] = useState<Color>('white');
  const [toSetUp, setToSetUp] = useState<Position<Variant> | null>(null);
  const view = { orientation, onFlip: () => setOrientation(opposite) };
  const reread = (language: Language): unknown =>
    opened.source && onOpen(opened.source.text, { language, fileName: document.fileName });

  return (
    <>
      {notices}
      {toSetUp ? (
        <PositionEditor
          from={toSetUp}
          {...view}
          onDone={(position) => onOpen(pgnFrom(position))}
          onCancel={() => setToSetUp(null)}
        />
      ) : (
        <div className="workspace is-analysis">
          <Study key={turns} initial={initial} {...view} onChange={keep}>
            <Problems problems={entries[index]?.problems ?? []} onReread={reread} />
          </Study>
          <FilePanel
            {...{ opened, document, entries, index, onOpen, onReopen }}
            isUnseen={opened.isNew && turns === 0}
            onTurn={turnTo}
            onSetUp={() => setToSetUp(leaveBoard().position)}
          />
        </div>
      )}
    </>
  );
}

export default function AnalysisView(): ReactElement | null {
  const [opened, setOpened] = useState<Opened | null>(null);

  // On a phone the buttons that open a document are far below the board.
  const show = (next: Opened): void => {
    setOpened(next);
    scrollTo(0, 0);
  };
  const openText: OpenText = async (text, { language = 'en', fileName = null, ...reading } = {}) => {
    const source = await readSource(text, language, reading);
    if (source._tag === 'Left') return source.left.message;
    show(await create(source.right, fileName));
    return null;
  };

  // A game is handed over only once, and StrictMode runs an effect twice.
  const hasBegun = useRef(false);
  const begin = useEffectEvent(async () => {
    if (hasBegun.current) return;
    hasBegun.current = true;
    const game = takeGame();
    const isOpen = game && (await openText(toPgn(fromGame(game, { rules: rulesOf(game.position) })))) === null;
    if (!isOpen) setOpened(await reopen(lastPlace()));
  });
  useEffect(() => void begin(), []);

  return (
    opened && <Desk key={opened.key} opened={opened} onOpen={openText} onReopen={(key) => reopen({ key }).then(show)} />
  );
}
