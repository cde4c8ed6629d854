import type { Either } from '#either';
import { isFields } from '../input/fields.js';
import type { PgnNode } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { AnalysisError } from '../values/errors.js';
import { quote } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import type { Analysis } from './analysis.js';
import { unusable } from './check-study.js';
import { openGame } from './steps.js';

const unlessEmpty = (list: string | readonly unknown[]): unknown => (list.length > 0 ? list : undefined);

/** A node without what loading fills in again. That is most of it, and browsers store only a few megabytes. */
const compact = (node: PgnNode): { readonly [Field in Exclude<keyof PgnNode, 'parent'>]: unknown } => ({
  san: unlessEmpty(node.san),
  children: unlessEmpty(node.children),
  nags: unlessEmpty(node.nags),
  comment: node.comment ?? undefined,
  commentBefore: node.commentBefore ?? undefined,
  clock: node.clock ?? undefined,
  elapsed: node.elapsed ?? undefined,
  evaluation: node.evaluation ?? undefined,
  shapes: unlessEmpty(node.shapes),
  commands: unlessEmpty(node.commands),
});

/** The game and the node on show, as JSON for `loadAnalysis`. The edits to undo and redo are not kept. */
export const saveAnalysis = ({ formatVersion, game: { tags, start, nodes }, node }: Analysis<Variant>): string =>
  JSON.stringify({ formatVersion, node, game: { tags, start, nodes: nodes.map(compact) } });

const parse = (text: string): unknown => {
  try {
    return JSON.parse(text.trim());
  } catch {
    return text;
  }
};

export const loadAnalysis = <V extends Variant>(
  rules: Rules<V>,
  source: unknown,
): Either<AnalysisError, Analysis<V>> => {
  const stored = typeof source === 'string' ? parse(source) : source;
  if (!isFields(stored)) return unusable(`${quote(source)} is not a saved analysis, or is cut short`);
  const { formatVersion, game, node } = stored;
  if (formatVersion === 1) return openGame(rules, game, node);
  return typeof formatVersion === 'number' && formatVersion > 1
    ? unusable(`its format is version ${formatVersion}, which needs a newer tabiya`)
    : unusable(`its formatVersion is ${quote(formatVersion)}, not 1`);
};
