import { type Either, flatMap, map, right } from '#either';
import { pipe } from '#function';
import { isNodeOf, lineEnd, ROOT } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { AnalysisError, FenError, MoveError } from '../values/errors.js';
import { quote } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { type Analysis, analysisAt, emptyAnalysis, refuseEdit, showNode } from './analysis.js';
import { checkStudy } from './check-study.js';
import { annotate, deleteLine, demote, merge, playMove, promote, setTag } from './edits.js';
import type { AnalysisEventName, AnalysisPayloads } from './events.js';
import { type NoRevision, travel } from './history.js';
import { forksAbove } from './variations.js';

/** Why an analysis refused an event. */
export type AnalysisStepError = AnalysisError | MoveError | FenError | NoRevision;

type Steps<V extends Variant> = {
  readonly [Name in AnalysisEventName]: (
    analysis: Analysis<V>,
    event: AnalysisPayloads<V>[Name],
  ) => Either<AnalysisStepError, Analysis<V>>;
};

const checkNode = (game: Analysis<Variant>['game'], node: unknown): Either<AnalysisError, number> =>
  isNodeOf(game, node) ? right(node) : refuseEdit(`There is no node ${quote(node)}`);

/** What each event does to an analysis. */
export const createSteps = <V extends Variant>(rules: Rules<V>): Steps<V> => {
  type Step = Either<AnalysisError, Analysis<V>>;

  const show = (analysis: Analysis<V>, node: number | null | undefined, otherwise = ''): Step => {
    if (node === undefined || node === null) return refuseEdit(otherwise);
    return right(node === analysis.node ? analysis : showNode(rules, analysis, node));
  };

  const switchVariation = (analysis: Analysis<V>, by: number): Step => {
    const { nodes } = analysis.game;
    const [fork] = forksAbove(analysis.game, analysis.node);
    return show(analysis, fork && nodes[fork.parent]!.children[fork.index + by], 'There is no variation that way');
  };

  const atNode =
    <Event>(edit: (rules: Rules<V>, analysis: Analysis<V>, node: number, event: Event) => Step) =>
    (analysis: Analysis<V>, event: Event & { readonly node?: number | undefined }): Step =>
      flatMap(checkNode(analysis.game, event.node ?? analysis.node), (node) => edit(rules, analysis, node, event));

  return {
    forward: (analysis, { branch = 0 }) => {
      const { children } = analysis.game.nodes[analysis.node]!;
      return show(
        analysis,
        Number.isInteger(branch) ? children[branch] : null,
        'There is no such move to go forward to',
      );
    },
    back: (analysis) => show(analysis, analysis.game.nodes[analysis.node]!.parent, 'This is the starting position'),
    toStart: (analysis) => show(analysis, ROOT),
    toEnd: (analysis) => show(analysis, lineEnd(analysis.game, analysis.node)),
    goTo: (analysis, event) => flatMap(checkNode(analysis.game, event.node), (node) => show(analysis, node)),
    nextVariation: (analysis) => switchVariation(analysis, 1),
    previousVariation: (analysis) => switchVariation(analysis, -1),

    play: (analysis, { move }) => playMove(rules, analysis, move),
    promote: atNode(promote),
    demote: atNode(demote),
    delete: atNode(deleteLine),
    annotate: atNode(annotate),
    setTag: (analysis, event) => setTag(rules, analysis, event),
    merge: (analysis, { games }) => merge(rules, analysis, games),
    undo: (analysis) => travel(rules, analysis, 'undo'),
    redo: (analysis) => travel(rules, analysis, 'redo'),

    load: (_, event) => openGame(rules, event.game, event.node),
    reset: (_, { fen }) => newAnalysis(rules, fen),
  };
};

export const openGame = <V extends Variant>(
  rules: Rules<V>,
  game: unknown,
  node: unknown = ROOT,
): Either<AnalysisError, Analysis<V>> =>
  flatMap(checkStudy(rules, game), (study) =>
    pipe(
      checkNode(study, node),
      map((shown) => analysisAt(rules, study, shown)),
    ),
  );

export const newAnalysis = <V extends Variant>(rules: Rules<V>, fen?: string): Either<FenError, Analysis<V>> =>
  pipe(
    fen === undefined ? right(rules.initialPosition) : rules.parseFen(fen),
    map((start) => emptyAnalysis(rules, start)),
  );
