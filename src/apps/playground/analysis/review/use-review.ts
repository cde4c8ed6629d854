import { useEffect, useRef, useState } from 'react';
import type { Variant } from 'tabiya';
import type { PgnGame, PgnNode } from 'tabiya/pgn';
import { type AnalysisProgress, analyseGame } from 'tabiya/players';
import type { AnalysisBinding } from 'tabiya/react';
import { isVerdict } from '../wording.js';

const UNSAID = { comment: null, commentBefore: null, clock: null, elapsed: null, shapes: [], commands: [] };

/** What a review has added, without the reader's own notes, which may have been changed while it ran. */
const findingsOf = (reviewed: PgnGame, before: PgnGame, now: PgnGame): PgnGame => ({
  ...reviewed,
  nodes: reviewed.nodes.map((node, id): PgnNode => {
    const isJudged = now.nodes[id]?.nags.some(isVerdict);
    return {
      ...node,
      ...UNSAID,
      nags: isJudged ? [] : node.nags.filter((nag) => !before.nodes[id]?.nags.includes(nag)),
    };
  }),
});

/** Merging would bring a deleted move back. */
const hasAllMoves = (now: PgnGame, before: PgnGame): boolean =>
  before.nodes.every(({ san, parent }, id) => now.nodes[id]?.san === san && now.nodes[id].parent === parent);

export interface Reviewing {
  /** Null unless a review is running. */
  readonly progress: AnalysisProgress | null;
  readonly start: () => unknown;
  readonly cancel: () => void;
}

/** Runs the engine over the main line, and adds what it finds as one edit. The game can be worked on meanwhile. */
export function useReview(
  { rules, analysis: { game }, send }: Pick<AnalysisBinding<Variant>, 'rules' | 'analysis' | 'send'>,
  onFailure: (message: string) => void,
): Reviewing {
  const [progress, setProgress] = useState<AnalysisProgress | null>(null);
  const running = useRef<AbortController | null>(null);
  const latest = useRef({ game, onFailure });
  useEffect(() => {
    latest.current = { game, onFailure };
  });
  useEffect(() => () => running.current?.abort(), []);

  const start = async (): Promise<void> => {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    try {
      const reviewed = await analyseGame(game, { variants: [rules], signal, onProgress: setProgress });
      const now = latest.current.game;
      if (hasAllMoves(now, game)) send({ type: 'analysis/merge', games: [findingsOf(reviewed, game, now)] });
      else latest.current.onFailure('Moves were deleted during the review. Review the game again.');
    } catch (error) {
      if (!signal.aborted) latest.current.onFailure((error as Error).message);
    } finally {
      running.current = null;
      setProgress(null);
    }
  };
  return { progress, start, cancel: () => running.current?.abort() };
}
