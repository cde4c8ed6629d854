import { useMemo, useRef, useState } from 'react';
import type { Variant } from 'tabiya';
import { type Analysis, createAnalysisKit } from 'tabiya/machines';
import { rulesOf } from '../../setup/variants.js';
import { useStored } from '../../storage/use-stored.js';
import { analysisIn, BLANK, documentSlot, entriesOf, following, type PgnDocument, withEdit } from './document.js';
import { notePlace, type Opened } from './library.js';

interface Page {
  readonly index: number;
  readonly initial: Analysis<Variant>;
  /** Changes whenever the board must start again from `initial`. */
  readonly turns: number;
}

function firstPage(document: PgnDocument, { source, index: wanted, node }: Opened): Page {
  const entries = entriesOf(document, source);
  const candidates = [wanted, document.lastEdited, entries.findIndex(({ canOpen }) => canOpen)];
  const index = candidates.find((candidate) => entries[candidate ?? -1]?.canOpen) ?? 0;
  const analysis = analysisIn(document, source, index);
  const { analysisReducer } = createAnalysisKit(rulesOf(analysis.position));
  const isWhereItWas = index === wanted && node !== undefined;
  return {
    index,
    turns: 0,
    initial: isWhereItWas ? analysisReducer(analysis, { type: 'analysis/goTo', node }) : analysis,
  };
}

/** An open document, and the game of it that is on the board. Edits are stored, and another tab's are followed. */
export function useDocument(opened: Opened) {
  const { key, source } = opened;
  const [slot] = useState(() => documentSlot(key));
  const { value, revision, save, notices } = useStored(slot);
  const [document, setDocument] = useState(value ?? { ...BLANK, size: source?.entries.length ?? 1 });
  const [page, setPage] = useState(() => firstPage(document, opened));
  const { index, initial, turns } = page;
  const shown = useRef(initial);

  const [seenRevision, setSeenRevision] = useState(revision);
  if (seenRevision !== revision && value) {
    const followed = following(document, value);
    const edit = followed.edits[index];
    setSeenRevision(revision);
    setDocument(followed);
    if (edit && edit !== document.edits[index]) setPage({ index, initial: edit, turns: turns + 1 });
  }

  return {
    ...page,
    document,
    entries: useMemo(() => entriesOf(document, source), [document, source]),
    notices,
    turnTo: (next: number): void => {
      if (next !== index) setPage({ index: next, initial: analysisIn(document, source, next), turns: turns + 1 });
    },
    /** Takes each state of the game on the board. Only a changed game is an edit. */
    keep: (analysis: Analysis<Variant>): void => {
      shown.current = analysis;
      notePlace({ key, index, node: analysis.node });
      if (analysis.game === (document.edits[index] ?? initial).game) return;
      const edited = withEdit(document, index, analysis, Date.now());
      setDocument(edited);
      save(edited);
    },
    /** For when the board makes way for something else. It gives what the board will come back to. */
    leaveBoard: (): Analysis<Variant> => {
      setPage({ index, initial: shown.current, turns: turns + 1 });
      return shown.current;
    },
  };
}
