import { type Arbitrary, array, constantFrom, tuple } from 'fast-check';
import { createAnalysisKit } from '../../../../machines/analysis/kit.js';
import type { Analysis } from '../../../core/analysis/analysis.js';
import type { AnalysisEvent } from '../../../core/analysis/events.js';
import { checkOptionNames } from '../../../core/input/options.js';
import type { PgnGame } from '../../../core/pgn/tree.js';
import { toPgn } from '../../../core/pgn/write/to-pgn.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { Standard, Variant } from '../../../core/values/position.js';
import { arbitraryPosition } from '../arbitraries.js';
import { checkCount, type PlayOptions } from '../lines/arbitrary-line.js';
import { listed, printedAs } from '../lines/line.js';
import { arbitraryEdit, awkwardText, type Edit } from './analysis-edits.js';

export interface TreeOptions extends Pick<PlayOptions, 'from'> {
  /** The most moves, steps and other edits that go into a tree. Default: 60. */
  readonly maxEdits?: number | undefined;
  /** The text of comments and tags. Default: any text, rich in braces, quotes, line breaks and false tags. */
  readonly text?: Arbitrary<string> | undefined;
}

/** What is sent to `initialAnalysis`, and what `analysisReducer` makes of it. */
export interface AnalysisScenario<V extends Variant = Standard> {
  readonly events: readonly AnalysisEvent<V>[];
  readonly last: Analysis<V>;
}

/** Moves, variations, annotations, tags, navigation, undo and redo, as events of the analysis reducer. */
export function arbitraryAnalysis<V extends Variant>(
  rules: Rules<V>,
  options: TreeOptions = {},
): Arbitrary<AnalysisScenario<V>> {
  checkOptionNames(options, ['from', 'maxEdits', 'text']);
  const { from = 'anywhere', maxEdits = 60, text = awkwardText() } = options;
  const starts = arbitraryPosition(rules, { from, maxPlies: 0 });
  const edits = array(arbitraryEdit(rules, text), { maxLength: checkCount('maxEdits', maxEdits), size: 'max' });
  const { analysisReducer, initialAnalysis } = createAnalysisKit(rules);
  return tuple(starts, edits, constantFrom('*', '1-0', '0-1', '1/2-1/2')).map(([start, chosen, result]) => {
    const reset: Edit<V> = () => ({ type: 'analysis/reset', fen: rules.toFen(start) });
    const setResult: Edit<V> = () => ({ type: 'analysis/setTag', name: 'Result', value: result });
    const events: AnalysisEvent<V>[] = [];
    let last = initialAnalysis;
    for (const edit of [...(from === 'start' ? [] : [reset]), ...chosen, setResult]) {
      const event = edit(last);
      events.push(event);
      last = analysisReducer(last, event);
    }
    return printedAs({ events, last }, () => `${listed('events', events)}\n\n${toPgn(last.game)}`);
  });
}

/** Legal PGN trees, with variations, null moves, annotations and tags. A failure prints the PGN. */
export const arbitraryPgnGame = <V extends Variant>(rules: Rules<V>, options?: TreeOptions): Arbitrary<PgnGame<V>> =>
  arbitraryAnalysis(rules, options).map(({ last: { game } }) => printedAs(game, () => toPgn(game)));
