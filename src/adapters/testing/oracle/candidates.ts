import type { BoardMove, Wing } from '../../../core/values/move.js';
import type { Color, Diagram, Variant } from '../../../core/values/position.js';
import { castlingsOf, isWayClear, passesAttack, writtenCell } from './castling.js';
import { aheadFor, type Cell, enemyOf, type Grid, letterFor, ownerOf, rewritten, VACANT } from './grid.js';
import { attackersAt, cellsPassed, mayEndOn, reaches, royalCell } from './reach.js';

/** A move that a piece is able to make, safe for its king or not. */
export interface Candidate {
  readonly move: BoardMove<Variant>;
  readonly piece: string;
  readonly captured: string | null;
  readonly castling: Wing | null;
  readonly enPassant: boolean;
  /** The board after the move. */
  readonly board: string;
  /** The cell on which the pawn that makes this double step could be taken. */
  readonly passed: Cell | null;
  /** Whether the king is safe afterwards and, in castling, on its way. */
  readonly isSafe: boolean;
}

export function checkersOf(grid: Grid, board: string, color: Color): Cell[] {
  const king = royalCell(grid, board, color);
  return king ? attackersAt(grid, board, king, enemyOf(color)) : [];
}

/** The cell that a pawn passes over, if going between these cells is its double step. */
function doubleStepOver(grid: Grid, { board, turn }: Diagram<Variant>, from: Cell, to: Cell): Cell | null {
  const { pawns, pieces } = grid.definition;
  const ahead = (steps: number): Cell | undefined => grid.at(from.file, from.rank + steps * aheadFor(turn), from.level);
  if (to !== ahead(2) || !pawns?.doubleStepRanks?.includes(grid.ownRank(from, turn))) return null;
  const over = ahead(1)!;
  const stepsAhead = pieces.p!.moves.some(
    (step) =>
      step.only !== 'capture' &&
      cellsPassed(grid, step, turn, from, over) &&
      (step.range ?? 1) === 1 &&
      mayEndOn(grid, step, turn, to),
  );
  return stepsAhead && board[over.index] === VACANT ? over : null;
}

export function pieceCandidates(grid: Grid, diagram: Diagram<Variant>, from: Cell, to: Cell): Candidate[] {
  const { board, turn } = diagram;
  if (ownerOf(board[from.index]!) !== turn || ownerOf(board[to.index]!) === turn) return [];
  const piece = board[from.index]!.toLowerCase();
  const isPawn = piece === 'p';
  const isVacant = board[to.index] === VACANT;
  const over = isPawn && isVacant ? doubleStepOver(grid, diagram, from, to) : null;
  const isOrdinary = over !== null || reaches(grid, board, from, to, isVacant ? 'move' : 'capture');
  const enPassant = !isOrdinary && isPawn && to.name === diagram.enPassant && reaches(grid, board, from, to, 'capture');
  if (!isOrdinary && !enPassant) return [];

  const {
    promotions = [],
    promotionRank = grid.definition.board.ranks,
    doubleStepRanks = [],
  } = grid.definition.pawns ?? {};
  const isInZone = to.level === grid.homeRank(enemyOf(turn))[0]!.level && grid.ownRank(to, turn) >= promotionRank;
  const victim = enPassant ? grid.at(to.file, to.rank - aheadFor(turn), to.level)! : to;
  const promotes = isPawn && promotions.length > 0 && isInZone;
  const mayBeTaken = !promotes && grid.ownRank(from, turn) === Math.max(...doubleStepRanks);
  return (promotes ? promotions : [piece]).map((kind) => {
    const after = rewritten(board, [from, VACANT], [victim, VACANT], [to, letterFor(kind, turn)]).join('');
    return {
      move: { from: from.name, to: to.name, ...(promotes && { promotion: kind }) },
      piece,
      captured: board[victim.index] === VACANT ? null : board[victim.index]!.toLowerCase(),
      castling: null,
      enPassant,
      board: after,
      passed: mayBeTaken ? over : null,
      isSafe: checkersOf(grid, after, turn).length === 0,
    };
  });
}

function castlingCandidates(grid: Grid, diagram: Diagram<Variant>): Candidate[] {
  const { board, turn } = diagram;
  return castlingsOf(grid, diagram)
    .filter((castling) => isWayClear(grid, diagram, castling))
    .map((castling) => {
      const { king, rook, kingLands, rookLands } = castling;
      const lifted = rewritten(board, [king, VACANT], [rook, VACANT]);
      const after = rewritten(lifted, [kingLands, letterFor('k', turn)], [rookLands, letterFor('r', turn)]).join('');
      return {
        move: { from: king.name, to: writtenCell(grid, turn, castling).name },
        piece: 'k',
        captured: null,
        castling: rook.file > king.file ? 'kingside' : 'queenside',
        enPassant: false,
        board: after,
        passed: null,
        isSafe: !passesAttack(grid, diagram, castling) && checkersOf(grid, after, turn).length === 0,
      };
    });
}

/** Tries each of the mover's pieces on every cell of the board. */
export function candidatesOf(grid: Grid, diagram: Diagram<Variant>): Candidate[] {
  const found = castlingCandidates(grid, diagram);
  for (const from of grid.cells.filter(({ index }) => ownerOf(diagram.board[index]!) === diagram.turn)) {
    for (const to of grid.cells) found.push(...pieceCandidates(grid, diagram, from, to));
  }
  return found;
}
