import type { Board } from '../../board/board.js';
import { BLACK, EMPTY, PAWN, pieceOf, sideOf, WHITE } from '../../board/encoding.js';
import { readPosition } from '../../board/position/read-position.js';
import { standardDefinition } from '../../rules/standard.js';
import { isSamePosition, type Position, type Variant } from '../../values/position.js';
import { pieceCount } from '../../variants/census.js';
import { chess960 } from '../../variants/chess960.js';

/** `never` means that no later position of the game can be the one sought. */
type Verdict = 'found' | 'not-yet' | 'never';

/** What a main line is searched for. It is shown the start, and then the board after each move. */
export type Goal = (board: Board, isStart: boolean) => Verdict;

/** Other variants may bring pieces back, or move pawns in other ways, so their games are replayed to the end. */
const isOrthodox = ({ definition }: Board): boolean =>
  definition === standardDefinition || definition === chess960.definition;

const codesOf = (letters: string): number[] => Array.from(letters, (letter) => letter.charCodeAt(0));

/** How many pieces White and Black have. In orthodox games, neither number ever grows. */
const countForces = (squares: readonly number[]): number[] =>
  [WHITE, BLACK].map((side) => squares.filter((piece) => piece !== EMPTY && sideOf(piece) === side).length);

const forcesOn = (board: Board): number[] => [pieceCount(board, WHITE), pieceCount(board, BLACK)];

const fallsShort = (forces: readonly number[], needed: readonly number[]): boolean =>
  forces[WHITE]! < needed[WHITE]! || forces[BLACK]! < needed[BLACK]!;

/** Whether a board has the pieces of `squares` on each of some places. */
function agreesOn(board: Board, squares: readonly number[], places: readonly number[]): boolean {
  for (const square of places) if (board.squares[square] !== squares[square]) return false;
  return true;
}

/** The squares of the pawns that have yet to move, in standard chess. */
const unmovedPawns = (squares: readonly number[]): number[] =>
  [...squares.keys()].filter((square) => {
    const rank = 8 - Math.floor(square / 8);
    return (rank === 2 || rank === 7) && squares[square] === pieceOf(PAWN, rank === 2 ? WHITE : BLACK);
  });

/** A position, by any order of moves. Move counters are not compared. */
export function positionGoal(position: Position<Variant>): Goal {
  const squares = codesOf(position.board);
  const needed = countForces(squares);
  const unmoved = unmovedPawns(squares);
  const occupied = [...squares.keys()].filter((square) => squares[square] !== EMPTY);
  return (board, isStart) => {
    if (isStart && board.definition.name !== position.variant) return 'never';
    if (agreesOn(board, squares, occupied) && isSamePosition(readPosition(board), position)) return 'found';
    // Only a capture or a pawn's move cannot be undone, and either resets the halfmove clock.
    if (!isOrthodox(board) || (board.halfmoves > 0 && !isStart)) return 'not-yet';
    return !agreesOn(board, squares, unmoved) || fallsShort(forcesOn(board), needed) ? 'never' : 'not-yet';
  };
}

const spell = (squares: readonly number[]): string => `${squares.filter((piece) => piece !== EMPTY).sort()}`;

/** Exactly the pieces of any one of these lists of FEN letters. */
export function materialGoal(choices: readonly string[]): Goal {
  const wanted = choices.map(codesOf).map((pieces) => ({ spelling: spell(pieces), needed: countForces(pieces) }));
  return (board, isStart) => {
    const onlyShrinks = isOrthodox(board);
    if (onlyShrinks && board.halfmoves > 0 && !isStart) return 'not-yet';
    const forces = forcesOn(board);
    const possible = wanted.filter(({ needed }) => !fallsShort(forces, needed));
    if (onlyShrinks && possible.length === 0) return 'never';
    const isFound = possible.some(
      ({ needed, spelling }) => !fallsShort(needed, forces) && spell(board.squares) === spelling,
    );
    return isFound ? 'found' : 'not-yet';
  };
}

/** One game's search, which succeeds once each goal has been met somewhere in the main line. */
export class Search {
  hasFailed = false;
  private isAtStart = true;

  constructor(private unmet: readonly Goal[]) {}

  get hasSucceeded(): boolean {
    return this.unmet.length === 0;
  }

  see(board: Board): void {
    for (const goal of this.unmet) {
      const verdict = goal(board, this.isAtStart);
      if (verdict === 'found') this.unmet = this.unmet.filter((other) => other !== goal);
      else if (verdict === 'never') this.hasFailed = true;
    }
    this.isAtStart = false;
  }
}
