import { type Either, left, right } from '#either';
import type { Board } from '../board/board.js';
import { NO_MOVE } from '../board/encoding.js';
import { type Fields, isFields } from '../input/fields.js';
import { readMove } from '../notation/move-request.js';
import { type Study, walkTree } from '../pgn/positions.js';
import { findPly, makePlyWithSan, refusalOfPly, withBoard } from '../pgn/replay.js';
import { describeLimit, NONE, newNode, type OpenNode, type PgnGame, pgnLimits, ROOT } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { AnalysisError } from '../values/errors.js';
import { quote } from '../values/errors.js';
import type { Position, Variant } from '../values/position.js';
import { copyAnnotations } from './annotations.js';

export const unusable = (cause: string): Either<AnalysisError, never> =>
  left({ kind: 'invalid-analysis', message: `Cannot open the game: ${cause}` });

/** Copies the nodes, and works out each one's parent from the lists of children. A string says what is wrong. */
const copyNodes = (given: readonly unknown[]): OpenNode[] | string => {
  const nodes = Array.from(given, () => newNode('', null));
  for (const [id, node] of nodes.entries()) {
    const source = given[id];
    if (!isFields(source)) return `node ${id} is ${quote(source)}`;
    const { san = '', children = NONE } = source;
    if (typeof san !== 'string' || !Array.isArray(children)) return `node ${id} needs a san and a list of children`;
    for (const child of children) {
      if (!Number.isInteger(child) || child === ROOT || nodes[child]?.parent !== null) {
        return `node ${id} cannot have ${quote(child)} as a child`;
      }
      nodes[child]!.parent = id;
    }
    node.san = id === ROOT ? '' : san;
    if (children.length > 0) node.children = [...children];
    const mistake = copyAnnotations(node, source);
    if (mistake) return `at node ${id}, ${mistake}`;
  }
  return nodes;
};

const checkMoves = (board: Board, nodes: OpenNode[]): string | null => {
  let reached = 1;
  for (const id of walkTree(board, nodes)) {
    const node = nodes[id]!;
    const request = readMove(board, node.san);
    const move = findPly(board, node.san, request);
    if (move === NO_MOVE) return `at node ${id}, ${refusalOfPly(board, node.san).message}`;
    node.san = makePlyWithSan(board, move, request);
    reached++;
  }
  return reached < nodes.length ? 'some of its nodes do not follow from the start' : null;
};

const whyNoStart = ({ problems }: Fields): string =>
  (Array.isArray(problems) && problems.find((problem) => problem?.cutsMainLine)?.message) ||
  'it has no starting position, as when only its tags were read';

/** A private copy of a game from outside, once its shape and every move have been checked. Its problems are left behind. */
export const checkStudy = <V extends Variant>(rules: Rules<V>, game: unknown): Either<AnalysisError, Study<V>> => {
  if (!isFields(game)) return unusable(`it is ${quote(game)}`);
  const { tags, nodes: givenNodes } = game;
  if ('history' in game) return unusable('it is a Game, so pass it through fromGame');
  if (!isFields(game.start)) return unusable(whyNoStart(game));
  const start = rules.toPosition(game.start as unknown as Position<V>);
  if (start._tag === 'Left') return unusable(start.left.message);
  if (!isFields(tags) || Object.values(tags).some((value) => typeof value !== 'string')) {
    return unusable('its tags must be strings');
  }
  if (!Array.isArray(givenNodes) || givenNodes.length === 0) return unusable('it has no list of nodes');
  if (givenNodes.length > pgnLimits.moves + 1) return unusable(describeLimit('moves'));
  const nodes = copyNodes(givenNodes);
  if (typeof nodes === 'string') return unusable(nodes);
  const mistake = withBoard(rules, start.right, (board) => checkMoves(board, nodes));
  if (mistake) return unusable(mistake);
  return right({ tags: { ...tags } as PgnGame['tags'], start: start.right, nodes, problems: NONE });
};
