import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { fromGame, type PgnGame } from 'tabiya/pgn';
import { right } from '#either';
import { defaultRules, rulesOf } from '../setup/variants.js';
import { useStored } from '../storage/use-stored.js';
import { takeGame } from './hand-over.js';
import { analysisKitOf, analysisOf, analysisSlot } from './sources.js';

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

const hasWork = ({ games, edits }: Shelf): boolean =>
  games.length > 1 || [...edits.values()].some(({ game }) => game.nodes.length > 1 || game.nodes[0]?.comment);

/** Which game the analysis view has open. It stores that game, and can go back to what it replaced. */
export function useShelf() {
  const { value, revision, save, notices } = useStored(analysisSlot);
  const [open, setOpen] = useState(() => {
    const initial = value ?? analysisKitOf(defaultRules).initialAnalysis;
    return { shelf: shelfOf(initial), initial, key: 0 };
  });
  const [replaced, setReplaced] = useState<Shelf | null>(null);
  const [error, setError] = useState<string | null>(null);
  const { shelf } = open;

  const show = (next: Shelf): void => {
    const kept = next.edits.get(next.index);
    const opened = kept ? right(kept) : analysisOf(next.games[next.index] as PgnGame);
    setError(opened._tag === 'Left' ? opened.left.message : null);
    if (opened._tag === 'Left') return;
    next.edits.set(next.index, opened.right);
    save(opened.right);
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
    pick: (index: number): void => show({ ...shelf, index }),
    goBack: replaced && ((): void => show(replaced)),
    keep: (analysis: Analysis<Variant>): void => {
      shelf.edits.set(shelf.index, analysis);
      save(analysis);
    },
  };
}
