import type { VariantDefinition } from '../../../core/board/definition.js';
import type { BoardMove, MoveDetails } from '../../../core/values/move.js';
import type { Color, Position, Variant } from '../../../core/values/position.js';
import { type Candidate, candidatesOf, checkersOf, pieceCandidates } from './candidates.js';
import { castlingKing, rookOfRight } from './castling.js';
import { createGrid, enemyOf, type Grid, ownerOf } from './grid.js';
import { attackersAt } from './reach.js';

export interface OracleMove<V extends Variant = Variant>
  extends Pick<MoveDetails<V>, 'piece' | 'captured' | 'castling' | 'enPassant' | 'position'> {
  readonly move: BoardMove<V>;
  /** False if the move leaves the king attacked, or castles out of or through an attack. */
  readonly isLegal: boolean;
}

/** A slow and simple second opinion on the rules. It reads a definition's data, and knows nothing of its hooks. */
export interface Oracle<V extends Variant = Variant> {
  /** Every move that the mover's pieces are able to make, the illegal ones included. */
  moves(position: Position<V>): OracleMove<V>[];
  /** The squares of a side's pieces that could capture on a square. */
  attackers(position: Position<V>, square: V['square'], color: Color): V['square'][];
  /** The squares of the pieces that attack a side's king. Default: that of the side to move. */
  checkers(position: Position<V>, color?: Color): V['square'][];
}

function positionAfter<V extends Variant>(grid: Grid, before: Position<V>, candidate: Candidate): Position<V> {
  const { move, piece, captured, board, passed } = candidate;
  const keepsRight = (right: string): boolean =>
    [castlingKing(grid, before.board, ownerOf(right)!), rookOfRight(grid, right)].every(
      ({ name }) => name !== move.from && name !== move.to,
    );
  const after: Position<V> = {
    ...before,
    board,
    turn: enemyOf(before.turn),
    castling: [...before.castling].filter(keepsRight).join(''),
    enPassant: passed?.name ?? null,
    halfmoves: captured || piece === 'p' ? 0 : before.halfmoves + 1,
    fullmoves: before.fullmoves + (before.turn === 'black' ? 1 : 0),
  };
  const canBeTaken =
    passed &&
    grid.cells.some((from) => pieceCandidates(grid, after, from, passed).some((it) => it.enPassant && it.isSafe));
  return canBeTaken ? after : { ...after, enPassant: null };
}

/**
 * Makes the naive oracle for a variant. It works on coordinates, and shares no code with the move generator.
 *
 * @example createOracle(standard.definition).moves(initialPosition).length // 20
 */
export function createOracle<V extends Variant = Variant>(definition: VariantDefinition): Oracle<V> {
  const grid = createGrid(definition);
  const cellNamed = new Map(grid.cells.map((cell) => [cell.name, cell]));
  return {
    moves: (position) =>
      candidatesOf(grid, position).map((candidate) => {
        const { move, piece, captured, castling, enPassant, isSafe: isLegal } = candidate;
        return {
          move,
          piece,
          captured,
          castling,
          enPassant,
          isLegal,
          position: positionAfter(grid, position, candidate),
        } as OracleMove<V>;
      }),
    attackers: ({ board }, square, color) =>
      attackersAt(grid, board, cellNamed.get(square)!, color).map(({ name }) => name),
    checkers: ({ board, turn }, color = turn) => checkersOf(grid, board, color).map(({ name }) => name),
  };
}
