import { type Either, right } from '#either';
import { nodesWith, type Study } from '../pgn/positions.js';
import { joinText } from '../pgn/text.js';
import { describeLimit, isBare, type PgnNode, pgnLimits, ROOT } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { AnalysisError } from '../values/errors.js';
import { isSamePosition, type Variant } from '../values/position.js';
import { refuseEdit } from './analysis.js';
import { checkStudy } from './check-study.js';
import { addNode, childWith } from './variations.js';

const mergeText = (ours: string | null, theirs: string | null): string | null =>
  theirs === null || ` ${ours ?? ''} `.includes(` ${theirs} `) ? ours : joinText(ours, theirs);

const union = <Item>(ours: readonly Item[], theirs: readonly Item[]): readonly Item[] => {
  if (theirs.length === 0) return ours;
  const known = new Set(ours.map((item) => JSON.stringify(item)));
  const added = theirs.filter((item) => !known.has(JSON.stringify(item)));
  return added.length === 0 ? ours : [...ours, ...added];
};

/** Our node with what theirs adds: the same object, if that is nothing. */
const mergeAnnotations = (ours: PgnNode, theirs: PgnNode): PgnNode => {
  if (isBare(theirs) && theirs.commentBefore === null) return ours;
  const merged: PgnNode = {
    ...ours,
    nags: union(ours.nags, theirs.nags),
    comment: mergeText(ours.comment, theirs.comment),
    commentBefore: mergeText(ours.commentBefore, theirs.commentBefore),
    clock: ours.clock ?? theirs.clock,
    elapsed: ours.elapsed ?? theirs.elapsed,
    evaluation: ours.evaluation ?? theirs.evaluation,
    shapes: union(ours.shapes, theirs.shapes),
    commands: union(ours.commands, theirs.commands),
  };
  return (Object.keys(merged) as (keyof PgnNode)[]).some((field) => merged[field] !== ours[field]) ? merged : ours;
};

const graft = (nodes: PgnNode[], at: number, theirs: readonly PgnNode[]): void => {
  nodes[at] = mergeAnnotations(nodes[at]!, theirs[ROOT]!);
  const pairs: [ours: number, theirs: number][] = [[at, ROOT]];
  for (const [parent, theirParent] of pairs) {
    for (const theirChild of theirs[theirParent]!.children) {
      const node = theirs[theirChild]!;
      let child = childWith(nodes, parent, node.san);
      if (child === undefined) child = addNode(nodes, parent, { ...node, parent, children: [] });
      else nodes[child] = mergeAnnotations(nodes[child]!, node);
      pairs.push([child, theirChild]);
    }
  }
};

/** A study's nodes with every move of these games. A game from a set-up position joins where that position stands. */
export const mergeGames = <V extends Variant>(
  rules: Rules<V>,
  study: Study<V>,
  games: readonly unknown[],
): Either<AnalysisError, readonly PgnNode[]> => {
  const nodes = [...study.nodes];
  for (const [index, game] of games.entries()) {
    const checked = checkStudy(rules, game);
    if (checked._tag === 'Left') return refuseEdit(`Game ${index + 1} cannot be merged. ${checked.left.message}`);
    const { start } = checked.right;
    const at = isSamePosition(start, study.start) ? ROOT : nodesWith(rules, { ...study, nodes }, start)[0];
    if (at === undefined) return refuseEdit(`Game ${index + 1} starts from a position that is not in this analysis`);
    graft(nodes, at, checked.right.nodes);
    if (nodes.length > pgnLimits.moves + 1) return refuseEdit(describeLimit('moves'));
  }
  return right(nodes);
};
