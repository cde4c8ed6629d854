import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Variant } from 'tabiya';
import { type Analysis, createAnalysisKit } from 'tabiya/machines';
import { fromGame, type PgnGame } from 'tabiya/pgn';
import { right } from '#either';
import { defaultRules, rulesOf } from '../setup/variants.js';
import { takeGame } from '../shell/hand-over.js';
import { useStored } from '../storage/use-stored.js';
import { isBlank, markUntouched, setAside, takeBack } from './set-aside.js';
import { analysisOf, analysisSlot } from './sources.js';

const NOT_KEPT = 'Your edits to the last game could not be stored. Go back to it and download it to keep them.';

/** The games that were opened together. */
interface Shelf {
  readonly games: readonly PgnGame[];
  readonly index: number;
  /** Each game as it was last left, so that picking another loses no edit. */
  readonly edits: Map<number, Analysis<Variant>>;
}

const shelfOf = (analysis: Analysis<Variant>): Shelf => ({
  games: [analysis.game],
  index: 0,
  edits: new Map([[0, analysis]]),
});

const hasWork = ({ games, edits }: Shelf): boolean => games.length > 1 || ![...edits.values()].every(isBlank);

/** Which game the analysis view has open. It stores that game, and sets aside an edited one that it replaces. */
export function useShelf() {
  const { value, revision, save, flush, notices } = useStored(analysisSlot);
  const [open, setOpen] = useState(() => {
    const initial = value ?? createAnalysisKit(defaultRules).initialAnalysis;
    return { shelf: shelfOf(initial), initial, key: 0 };
  });
  const [replaced, setReplaced] = useState<Shelf | null>(null);
  const [error, setError] = useState<string | null>(null);
  const { shelf } = open;

  const show = (next: Shelf): void => {
    const kept = next.edits.get(next.index);
    const opened = kept ? right(kept) : analysisOf(next.games[next.index] as PgnGame);
    if (opened._tag === 'Left') {
      setError(opened.left.message);
      return;
    }
    if (!kept) markUntouched(opened.right);
    const leaving = shelf.edits.get(shelf.index) as Analysis<Variant>;
    const stored = leaving === opened.right ? right(undefined) : setAside(leaving);
    setError(stored._tag === 'Left' ? `${NOT_KEPT} ${stored.left.message}` : null);
    next.edits.set(next.index, opened.right);
    save(opened.right);
    if (flush()) takeBack(opened.right);
    if (next.edits !== shelf.edits) setReplaced(hasWork(shelf) ? shelf : null);
    setOpen(({ key }) => ({ shelf: next, initial: opened.right, key: key + 1 }));
  };
  const openGames = (games: readonly PgnGame[]): void =>
    show({ games, index: games.findIndex(({ start }) => start !== null), edits: new Map() });

  const seenRevision = useRef(revision);
  const catchUp = useEffectEvent((latest: number) => {
    const game = takeGame();
    if (game) openGames([fromGame(game, { rules: rulesOf(game.position) })]);
    else if (latest !== seenRevision.current && value) {
      setOpen(({ key }) => ({ shelf: shelfOf(value), initial: value, key: key + 1 }));
    }
    seenRevision.current = latest;
  });
  useEffect(() => catchUp(revision), [revision]);

  return {
    ...open,
    notices,
    error,
    openGames,
    reopen: (analysis: Analysis<Variant>): void => show(shelfOf(analysis)),
    pick: (index: number): void => show({ ...shelf, index }),
    goBack: replaced && ((): void => show(replaced)),
    keep: (analysis: Analysis<Variant>): void => {
      shelf.edits.set(shelf.index, analysis);
      save(analysis);
    },
  };
}
