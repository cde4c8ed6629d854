import type { Board } from '../board/board.js';
import { moveObject } from '../board/generator/legal-moves.js';
import { unmakeMove } from '../board/make-move.js';
import { readPosition } from '../board/position/read-position.js';
import { aPosition } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import type { Rules } from '../rules/rules.js';
import type { Move } from '../values/move.js';
import { type Color, isSamePosition, opposite, type Position, type Variant } from '../values/position.js';
import { borrowBoard, giveBack, isPass, makePly, ownPly, replayPly, withBoard } from './replay.js';
import { checkLength, type PgnGame, type PgnNode, pathTo, ROOT } from './tree.js';

/** A node, with what replaying its move tells. */
export interface PgnPly<V extends Variant = Variant> extends PgnNode {
  /** Its index in `PgnGame.nodes`. */
  readonly id: number;
  /** `null` for a null move, and on the root. */
  readonly move: Move<V> | null;
  readonly color: Color;
  /** The position after the move. */
  readonly position: Position<V>;
}

/** A game whose moves can be replayed. */
export interface Study<V extends Variant = Variant> extends PgnGame<V> {
  readonly start: Position<V>;
}

/** A position, and the move that led to it. */
export type Arrival<V extends Variant> = Pick<PgnPly<V>, 'move' | 'position'>;

const playNode = <V extends Variant>(board: Board<V>, san: string): Arrival<V> => {
  const ply = ownPly(board, san);
  // How castling is written depends on the board before it.
  const move = isPass(ply) ? null : moveObject(board, ply);
  makePly(board, ply);
  return { move, position: readPosition(board) };
};

const plyOf = <V extends Variant>({ nodes }: Study<V>, id: number, { move, position }: Arrival<V>): PgnPly<V> => ({
  id,
  move,
  color: opposite(position.turn),
  position,
  ...nodes[id]!,
});

export const playFrom = <V extends Variant>(rules: Rules<V>, position: Position<V>, san: string): Arrival<V> =>
  withBoard(rules, position, (board) => playNode(board, san));

/** The moves from the start to a node. */
export const pliesTo = <V extends Variant>(rules: Rules<V>, game: Study<V>, id: number): PgnPly<V>[] =>
  withBoard(rules, game.start, (board) =>
    pathTo(game, id).map((step) => plyOf(game, step, playNode(board, game.nodes[step]!.san))),
  );

export const replayTo = <V extends Variant>(rules: Rules<V>, game: Study<V>, id: number): Arrival<V> => {
  if (id === ROOT) return { move: null, position: game.start };
  return withBoard(rules, game.start, (board) => {
    for (const step of pathTo(game, id).slice(0, -1)) replayPly(board, game.nodes[step]!.san);
    return playNode(board, game.nodes[id]!.san);
  });
};

/** The nodes below the root, main lines first. The caller makes each node's move, and the walk takes it back in time. */
export function* walkTree(board: Board, nodes: readonly PgnNode[]): Generator<number, void, undefined> {
  const TAKE_BACK = -1;
  const pending = nodes[ROOT]!.children.toReversed();
  let visited = 0;
  for (let id = pending.pop(); id !== undefined; id = pending.pop()) {
    if (id === TAKE_BACK) unmakeMove(board);
    else {
      checkLength(nodes, ++visited);
      yield id;
      pending.push(TAKE_BACK);
      const { children } = nodes[id]!;
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index]!);
    }
  }
}

/** The root, and then every other node, main lines first. */
export function* everyPly<V extends Variant>(rules: Rules<V>, game: Study<V>): Generator<PgnPly<V>, void, undefined> {
  const board = borrowBoard(rules, game.start);
  yield plyOf(game, ROOT, { move: null, position: game.start });
  for (const id of walkTree(board, game.nodes)) yield plyOf(game, id, playNode(board, game.nodes[id]!.san));
  giveBack(board);
}

/** Every node at which a position stands, main lines first. Move counters are not compared. */
export const nodesWith = <V extends Variant>(
  rules: Rules<V>,
  game: Study<V>,
  position: Position<Variant>,
): number[] => {
  checkArgument('position', position, aPosition);
  const found = isSamePosition(game.start, position) ? [ROOT] : [];
  withBoard(rules, game.start, (board) => {
    for (const id of walkTree(board, game.nodes)) {
      replayPly(board, game.nodes[id]!.san);
      if (isSamePosition(readPosition(board), position)) found.push(id);
    }
  });
  return found;
};
