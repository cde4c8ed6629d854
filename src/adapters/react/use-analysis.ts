import { useRef, useState } from 'react';
import type { Either } from '#either';
import { createAnalysisKit } from '../../../machines/analysis/kit.js';
import type { Analysis } from '../../core/analysis/analysis.js';
import { checkAnalysis } from '../../core/analysis/check-analysis.js';
import type { AnalysisEvent } from '../../core/analysis/events.js';
import type { AnalysisStepError } from '../../core/analysis/steps.js';
import { checkAlone, checkOptionNames, orThrow } from '../../core/input/options.js';
import type { PgnGame, PgnNode } from '../../core/pgn/tree.js';
import type { Rules } from '../../core/rules/rules.js';
import { standard } from '../../core/rules/standard.js';
import { unwrap } from '../../core/values/errors.js';
import type { Color, Standard, Variant } from '../../core/values/position.js';
import { withShapes } from './shapes.js';
import { type BoardBinding, useBoard } from './use-board.js';
import { useLatest } from './use-latest.js';

/** All but `orientation` are read on the first render only, like `useState`'s argument. */
export interface UseAnalysisOptions<V extends Variant = Standard> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** An analysis to carry on with. */
  readonly analysis?: Analysis<V> | undefined;
  /** Or a game from `parsePgn` to open. */
  readonly game?: PgnGame | undefined;
  /** Or a position to start from. */
  readonly fen?: string | undefined;
  /** The side at the bottom. Default: white. */
  readonly orientation?: Color | undefined;
}

export interface AnalysisBinding<V extends Variant = Standard> extends BoardBinding<V> {
  readonly rules: Rules<V>;
  readonly analysis: Analysis<V>;
  /** The node on show, with its move and annotations. */
  readonly node: PgnNode;
  /** Applies an event. The function never changes. */
  readonly send: (event: AnalysisEvent<V>) => Either<AnalysisStepError, Analysis<V>>;
  /** Why the last event was refused. Null once one is taken. */
  readonly error: AnalysisStepError | null;
}

/**
 * A tree of moves, and the props of a board that shows its arrows and adds to it. It throws if `game` or `fen` is invalid.
 *
 * @example const { board, node, send } = useAnalysis({ game: parsePgn(text)[0] });
 */
export function useAnalysis<V extends Variant = Standard>(options: UseAnalysisOptions<V> = {}): AnalysisBinding<V> {
  checkOptionNames(options, ['rules', 'analysis', 'game', 'fen', 'orientation']);
  const { game, fen, orientation } = options;
  const [kit] = useState(() => {
    checkAlone(options, 'analysis', ['game', 'fen']);
    return createAnalysisKit(options.rules ?? (standard as unknown as Rules<V>));
  });
  const [{ analysis, error }, setState] = useState<Pick<AnalysisBinding<V>, 'analysis' | 'error'>>(() => ({
    analysis: options.analysis
      ? orThrow(checkAnalysis(options.analysis, kit.rules))
      : unwrap(kit.newAnalysis({ game, fen })),
    error: null,
  }));

  // Events sent between two renders must follow one another.
  const latest = useRef(analysis);
  const send = useLatest((event: AnalysisEvent<V>) => {
    const stepped = kit.analysisStep(latest.current, event);
    if (stepped._tag === 'Right') latest.current = stepped.right;
    setState({ analysis: latest.current, error: stepped._tag === 'Left' ? stepped.left : null });
    return stepped;
  });

  const { rules } = kit;
  const node = analysis.game.nodes[analysis.node] as PgnNode;
  const binding = useBoard({
    rules,
    position: analysis.position,
    lastMove: analysis.lastMove,
    orientation,
    onMove: (move) => send({ type: 'analysis/play', move }),
  });
  return { ...withShapes(rules, binding, node.shapes), rules, analysis, node, send, error };
}
