import { type Either, flatMap, right } from '#either';
import { type Analysis, emptyAnalysis, refuseEdit } from '../../src/core/analysis/analysis.js';
import { checkAnalysis, checkInDepth } from '../../src/core/analysis/check-analysis.js';
import type { AnalysisEvent, AnalysisEventName } from '../../src/core/analysis/events.js';
import { loadAnalysis, saveAnalysis } from '../../src/core/analysis/save.js';
import { type AnalysisStepError, createSteps, newAnalysis, openGame } from '../../src/core/analysis/steps.js';
import { readOptions } from '../../src/core/input/fields.js';
import { conflictingOptions, orThrow } from '../../src/core/input/options.js';
import { nodesWith } from '../../src/core/pgn/positions.js';
import type { PgnGame } from '../../src/core/pgn/tree.js';
import type { Rules } from '../../src/core/rules/rules.js';
import type { AnalysisError, FenError, InvalidInput } from '../../src/core/values/errors.js';
import { malformed, quote } from '../../src/core/values/errors.js';
import { undraft } from '../../src/core/values/immutable.js';
import type { Position, Standard, Variant } from '../../src/core/values/position.js';
import { perVariant } from '../per-variant.js';

/** Where an analysis begins: a game from `parsePgn` or `fromGame`, or a FEN. With neither, the starting position. */
export interface AnalysisOptions {
  readonly fen?: string | undefined;
  readonly game?: PgnGame | undefined;
  /** The node of `game` to show. Default: its start. */
  readonly node?: number | undefined;
}

type NewAnalysisError = InvalidInput<'invalid-options'> | FenError | AnalysisError;

/** Everything needed to analyse one variant. Each member is documented on its standard-chess namesake. */
export interface AnalysisKit<V extends Variant = Standard> {
  readonly rules: Rules<V>;
  readonly initialAnalysis: Analysis<V>;
  readonly analysisReducer: (
    analysis: Analysis<V> | undefined,
    event: AnalysisEvent<V> | { readonly type: string },
  ) => Analysis<V>;
  readonly analysisStep: (analysis: Analysis<V>, event: AnalysisEvent<V>) => Either<AnalysisStepError, Analysis<V>>;
  readonly newAnalysis: (options?: AnalysisOptions) => Either<NewAnalysisError, Analysis<V>>;
  readonly saveAnalysis: (analysis: Analysis<V>) => string;
  readonly loadAnalysis: (source: string | Analysis<V>) => Either<AnalysisError, Analysis<V>>;
  readonly findNodes: (analysis: Analysis<V>, position?: Position<Variant>) => number[];
}

const PREFIX = 'analysis/';

const begin = <V extends Variant>(
  rules: Rules<V>,
  { fen, game, node }: AnalysisOptions,
): Either<NewAnalysisError, Analysis<V>> => {
  if (game === undefined)
    return node === undefined
      ? newAnalysis(rules, fen)
      : malformed('invalid-options', 'node', 'The option node needs the option game');
  return fen === undefined
    ? openGame(rules, undraft(game), node)
    : malformed('invalid-options', 'fen', conflictingOptions('game', 'fen'));
};

/**
 * The analysis reducer and its companions for a variant. The same rules always give the same kit.
 *
 * @example const { analysisReducer, initialAnalysis } = createAnalysisKit(crazyhouse);
 */
export const createAnalysisKit = /* @__PURE__ */ perVariant(<V extends Variant>(rules: Rules<V>): AnalysisKit<V> => {
  const steps = createSteps(rules);
  const initialAnalysis = emptyAnalysis(rules, rules.initialPosition);

  const analysisStep: AnalysisKit<V>['analysisStep'] = (given, event) => {
    const type: unknown = event?.type;
    const name = typeof type === 'string' && type.startsWith(PREFIX) ? type.slice(PREFIX.length) : '';
    if (!Object.hasOwn(steps, name)) return refuseEdit(`${quote(type)} is not an analysis event`);
    const analysis = undraft(given);
    const outline = checkAnalysis(analysis, rules);
    if (outline._tag === 'Left') return outline;
    try {
      const stepped = steps[name as AnalysisEventName](analysis, event as never);
      return stepped._tag === 'Right' && stepped.right === analysis ? right(given) : stepped;
    } catch (thrown) {
      // Only damage that the full check finds is a refusal. Anything else is a bug, perhaps in a variant's own code.
      const checked = checkInDepth(rules, analysis);
      if (checked._tag === 'Left') return checked;
      throw thrown;
    }
  };

  const analysisArgument = (given: Analysis<V>): Analysis<V> => orThrow(checkAnalysis(undraft(given), rules));

  return {
    rules,
    initialAnalysis,
    analysisStep,
    analysisReducer: (analysis = initialAnalysis, event) => {
      const stepped = analysisStep(analysis, event as AnalysisEvent<V>);
      return stepped._tag === 'Right' ? stepped.right : analysis;
    },
    newAnalysis: (options = {}) => flatMap(readOptions(options, ['fen', 'game', 'node']), () => begin(rules, options)),
    saveAnalysis: (analysis) => saveAnalysis(orThrow(checkAnalysis(undraft(analysis)))),
    loadAnalysis: (source) => loadAnalysis(rules, undraft(source)),
    findNodes: (given, position) => {
      const analysis = analysisArgument(given);
      return nodesWith(rules, analysis.game, position === undefined ? analysis.position : undraft(position));
    },
  };
});
