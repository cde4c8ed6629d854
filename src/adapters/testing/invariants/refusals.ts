import type { Rules } from '../../../core/rules/rules.js';
import type { IllegalMove, IllegalReason } from '../../../core/values/errors.js';
import type { Position, Variant } from '../../../core/values/position.js';
import { type Candidate, candidatesOf, checkersOf, pieceCandidates } from '../oracle/candidates.js';
import { type Castling, castlingKing, castlingsOf, isWayClear } from '../oracle/castling.js';
import {
  aheadFor,
  type Cell,
  createGrid,
  enemyOf,
  type Grid,
  letterFor,
  ownerOf,
  rewritten,
  VACANT,
} from '../oracle/grid.js';
import { attackersAt, pathOf } from '../oracle/reach.js';
import { ofPositions, type PositionInvariant } from './invariant.js';

/** A refused move, with what the oracle makes of it. */
interface Attempt {
  readonly grid: Grid;
  readonly position: Position<Variant>;
  readonly from: Cell;
  readonly to: Cell;
  /** The move, if its piece is able to make it. */
  readonly candidate: Candidate | undefined;
  /** The castling that was asked for, if the side has the right to it. */
  readonly castling?: Castling | undefined;
}

const isAmong = (some: readonly Cell[], all: readonly Cell[]): boolean =>
  some.length > 0 && some.every((cell) => all.includes(cell));

const checkersAfter = ({ grid, position, candidate }: Attempt): Cell[] =>
  candidate ? checkersOf(grid, candidate.board, position.turn) : [];

const withoutMover = ({ position, from }: Attempt): string => rewritten(position.board, [from, VACANT]).join('');

function isUnreachable({ grid, position, from, to, candidate }: Attempt): boolean {
  const alone = rewritten(
    VACANT.repeat(grid.cells.length),
    ...[from, to].map((cell) => [cell, position.board[cell.index]!] as const),
  );
  // An en passant capture that exposes the king is within reach, and is refused for the check.
  return (
    (!candidate || (candidate.enPassant && candidate.isSafe)) &&
    pieceCandidates(grid, { ...position, board: alone.join(''), enPassant: null }, from, to).length === 0
  );
}

function isBlockedBy({ grid, position: { board, turn }, from, to, candidate }: Attempt, by: readonly Cell[]): boolean {
  const { moves } = grid.definition.pieces[board[from.index]!.toLowerCase()]!;
  const passed = moves.flatMap((movement) => pathOf(grid, movement, turn, from, to) ?? []);
  // A double step is no movement of the pawn's own.
  const ahead = grid.at(from.file, from.rank + aheadFor(turn), from.level);
  const way = [...passed, ...(ahead && to.file === from.file ? [ahead] : []), to];
  return (
    (!candidate || candidate.enPassant) &&
    isAmong(
      by,
      way.filter(({ index }) => board[index] !== VACANT),
    )
  );
}

/** What must hold for each reason to be true, given the pieces that it blames. */
const TRUTHS: Record<IllegalReason, (attempt: Attempt, by: readonly Cell[]) => boolean> = {
  'no-piece': ({ position, from }) => position.board[from.index] === VACANT,
  'wrong-turn': ({ position, from }) => ownerOf(position.board[from.index]!) === enemyOf(position.turn),
  'own-piece': ({ position, to }, by) => ownerOf(position.board[to.index]!) === position.turn && isAmong(by, [to]),
  unreachable: isUnreachable,
  blocked: isBlockedBy,
  pinned: (attempt, by) =>
    isAmong(by, checkersAfter(attempt)) &&
    isAmong(by, checkersOf(attempt.grid, withoutMover(attempt), attempt.position.turn)),
  'king-in-check': (attempt, by) => isAmong(by, checkersAfter(attempt)),
  // Each attempt names a piece that is on offer.
  'bad-promotion': ({ grid }) => Boolean(grid.definition.hooks?.restriction),
  'castling-right': ({ castling }) => !castling,
  'castling-blocked': ({ grid, position, castling }, by) =>
    !!castling &&
    !isWayClear(grid, position, castling) &&
    isAmong(
      by,
      grid.castlingRank(position.turn).filter(({ index }) => position.board[index] !== VACANT),
    ),
  'castling-in-check': ({ grid, position }, by) => isAmong(by, checkersOf(grid, position.board, position.turn)),
  'castling-attacked': (attempt, by) => {
    const { grid, position, castling, from } = attempt;
    const way = grid
      .castlingRank(position.turn)
      .filter(({ file }) => castling && (file - from.file) * (file - castling.kingLands.file) <= 0);
    return way.some((cell) => isAmong(by, attackersAt(grid, withoutMover(attempt), cell, enemyOf(position.turn))));
  },
  'variant-rule': ({ grid, candidate }) => Boolean(candidate && grid.definition.hooks?.restriction),
};

/** The position, with a cell as its en passant square if a pawn can just have passed over that. */
function asIfPassed(grid: Grid, position: Position<Variant>, cell: Cell): Position<Variant> {
  const waiter = enemyOf(position.turn);
  const [origin, landing] = [-1, 1].map((ranks) =>
    grid.at(cell.file, cell.rank + ranks * aheadFor(waiter), cell.level),
  );
  const hasPassed =
    origin &&
    landing &&
    grid.ownRank(origin, waiter) === Math.max(...(grid.definition.pawns?.doubleStepRanks ?? [])) &&
    position.board[origin.index] === VACANT &&
    position.board[landing.index] === letterFor('p', waiter);
  return hasPassed ? { ...position, enPassant: cell.name } : position;
}

function ensureTrue(attempt: Attempt, { reason, by, message }: IllegalMove): void {
  const { grid, candidate } = attempt;
  // The oracle knows nothing of what a capture does in such a variant.
  if (grid.definition.hooks?.isKingAttacked && candidate?.captured) return;
  const blamed = grid.cells.filter(({ name }) => by.includes(name));
  if (!TRUTHS[reason](attempt, blamed)) throw new Error(`The reason ${reason} is not true: ${message}`);
}

function checkRefusals(rules: Rules, position: Position<Variant>): void {
  if (rules.outcome(position)?.status === 'variantEnd') return;
  const grid = createGrid(rules.definition);
  const refusalOf = (move: Parameters<Rules['play']>[1]): IllegalMove | null => {
    const played = rules.play(position, move);
    return played._tag === 'Left' && played.left.kind === 'illegal-move' ? played.left : null;
  };
  const castlings = castlingsOf(grid, position);
  const candidates = candidatesOf(grid, position);
  for (const [san, wing] of [
    ['O-O', 'kingside'],
    ['O-O-O', 'queenside'],
  ] as const) {
    const refusal = refusalOf(san);
    const castling = castlings.find(({ king, rook }) => rook.file > king.file === (wing === 'kingside'));
    const from = castlingKing(grid, position.board, position.turn);
    const candidate = candidates.find((it) => it.castling === wing);
    if (refusal) ensureTrue({ grid, position, from, to: from, candidate, castling }, refusal);
  }
  const firstOf = (owner: unknown): Cell | undefined =>
    grid.cells.find(({ index }) => ownerOf(position.board[index]!) === owner);
  const origins = grid.cells.filter(
    (cell) =>
      ownerOf(position.board[cell.index]!) === position.turn || cell === firstOf(ownerOf(position.board[cell.index]!)),
  );
  for (const to of grid.cells) {
    const passed = asIfPassed(grid, position, to);
    for (const from of origins) {
      const [candidate] = pieceCandidates(grid, passed, from, to);
      const refusal = refusalOf(candidate?.move ?? { from: from.name, to: to.name });
      // A pair of squares that asks to castle is judged above, by its name.
      if (refusal && !refusal.message.startsWith('O-O')) ensureTrue({ grid, position, from, to, candidate }, refusal);
    }
  }
}

export const refusalsAreTrue: PositionInvariant = /* @__PURE__ */ ofPositions(
  'the reason for refusing a move, and the pieces that it blames, are borne out by the naive oracle',
  [],
  checkRefusals,
);
