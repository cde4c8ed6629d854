import { type Either, left, map, right } from '#either';
import { pipe } from '#function';
import { NO_MOVE } from '../board/encoding.js';
import { anArray, mustBe } from '../input/fields.js';
import { findPly, isNullMove, refusalOfPly, withBoard } from '../pgn/replay.js';
import { isTagName, readResult, startTagNamed } from '../pgn/tags.js';
import { describeLimit, NULL_MOVE, newNode, pgnLimits, ROOT } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { AnalysisError, MoveError } from '../values/errors.js';
import { quote } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { type Analysis, refuseEdit, showNode } from './analysis.js';
import { copyAnnotations } from './annotations.js';
import type { AnalysisPayloads } from './events.js';
import { withEdit } from './history.js';
import { mergeGames } from './merge.js';
import { addNode, childWith, forksAbove, removeLine, reorder } from './variations.js';

type Edited<V extends Variant> = Either<AnalysisError, Analysis<V>>;

const sanOf = <V extends Variant>(
  rules: Rules<V>,
  position: Position<V>,
  move: MoveInput<V>,
): Either<MoveError, string> => {
  if (!isNullMove(move)) return rules.toSan(position, move);
  return withBoard(rules, position, (board) =>
    findPly(board, NULL_MOVE) === NO_MOVE ? left(refusalOfPly(board, NULL_MOVE)) : right(NULL_MOVE),
  );
};

export const playMove = <V extends Variant>(
  rules: Rules<V>,
  analysis: Analysis<V>,
  move: MoveInput<V>,
): Either<AnalysisError | MoveError, Analysis<V>> => {
  const san = sanOf(rules, analysis.position, move);
  if (san._tag === 'Left') return san;
  const { game, node } = analysis;
  const known = childWith(game.nodes, node, san.right);
  if (known !== undefined) return right(showNode(rules, analysis, known));
  if (game.nodes.length > pgnLimits.moves) return refuseEdit(describeLimit('moves'));
  const nodes = [...game.nodes];
  return right(withEdit(rules, analysis, { nodes }, addNode(nodes, node, newNode(san.right, node))));
};

export const promote = <V extends Variant>(
  rules: Rules<V>,
  analysis: Analysis<V>,
  node: number,
  { toMainLine = false }: AnalysisPayloads<V>['promote'],
): Edited<V> => {
  const forks = forksAbove(analysis.game, node).filter(({ index }) => index > 0);
  if (forks.length === 0) return refuseEdit('This is the main line already');
  const nodes = toMainLine
    ? reorder(analysis.game.nodes, forks, () => 0)
    : reorder(analysis.game.nodes, forks.slice(0, 1), (index) => index - 1);
  return right(withEdit(rules, analysis, { nodes }));
};

export const demote = <V extends Variant>(rules: Rules<V>, analysis: Analysis<V>, node: number): Edited<V> => {
  const [fork] = forksAbove(analysis.game, node);
  if (!fork || fork.index === fork.count - 1) return refuseEdit('There is no variation below this one');
  return right(withEdit(rules, analysis, { nodes: reorder(analysis.game.nodes, [fork], (index) => index + 1) }));
};

export const deleteLine = <V extends Variant>(rules: Rules<V>, analysis: Analysis<V>, node: number): Edited<V> => {
  if (node === ROOT) return refuseEdit('The starting position cannot be deleted');
  const { nodes, shown } = removeLine(analysis.game.nodes, node, analysis.node);
  return right(withEdit(rules, analysis, { nodes }, shown));
};

export const annotate = <V extends Variant>(
  rules: Rules<V>,
  analysis: Analysis<V>,
  id: number,
  changes: AnalysisPayloads<V>['annotate'],
): Edited<V> => {
  const before = analysis.game.nodes[id]!;
  const node = { ...before };
  const mistake = copyAnnotations(node, changes);
  if (mistake) return refuseEdit(`Bad annotation: ${mistake}`);
  if (id === ROOT && node.commentBefore) return refuseEdit('Nothing comes before the start: set its comment instead');
  if (JSON.stringify(node) === JSON.stringify(before)) return right(analysis);
  const nodes = [...analysis.game.nodes];
  nodes[id] = node;
  return right(withEdit(rules, analysis, { nodes }));
};

export const setTag = <V extends Variant>(
  rules: Rules<V>,
  analysis: Analysis<V>,
  { name, value }: AnalysisPayloads<V>['setTag'],
): Edited<V> => {
  if (!isTagName(name)) return refuseEdit(`A tag's name is one word, not ${quote(name)}`);
  if (typeof value !== 'string' && value !== null) return refuseEdit(`A tag's value is a string, not ${quote(value)}`);
  if (startTagNamed(name)) return refuseEdit(`The moves depend on the ${name} tag: start a new analysis instead`);
  const plain = name === 'Result' && value !== null ? readResult(value) : value;
  if (plain === null && value !== null) return refuseEdit(`A result is 1-0, 0-1, 1/2-1/2 or *, not ${quote(value)}`);
  const { tags } = analysis.game;
  if (plain === (Object.hasOwn(tags, name) ? tags[name] : null)) return right(analysis);
  const { [name]: _removed, ...others } = tags;
  return right(withEdit(rules, analysis, { tags: plain === null ? others : { ...tags, [name]: plain } }));
};

export const merge = <V extends Variant>(rules: Rules<V>, analysis: Analysis<V>, games: unknown): Edited<V> => {
  if (!anArray.holds(games)) return refuseEdit(mustBe('games', anArray.describe(), games));
  const before = analysis.game.nodes;
  return pipe(
    mergeGames(rules, analysis.game, games),
    map((nodes) => (nodes.every((node, id) => node === before[id]) ? analysis : withEdit(rules, analysis, { nodes }))),
  );
};
