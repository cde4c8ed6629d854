import { type Board, createBoard } from '../../board/board.js';
import { moveLimitOf, type VariantDefinition } from '../../board/definition.js';
import { pawn } from '../../values/pieces.js';
import { createEvaluator } from '../evaluation/evaluate.js';
import type { Evaluator } from '../evaluation/evaluator.js';
import { type Profile, profileOf } from '../evaluation/profile.js';
import { findBrinks } from './forcing-moves.js';
import { createFrames, type Frame } from './frame.js';
import { createHistory, type History } from './history.js';
import { createTranspositions, type Transpositions } from './transpositions.js';

/** Everything that a search works on. */
export interface Searcher {
  readonly board: Board;
  readonly profile: Profile;
  readonly evaluator: Evaluator;
  readonly table: Transpositions;
  readonly history: History;
  readonly root: Frame;
  readonly brinks: Int32Array;
  /** Whether the squares that a survey finds attacked are all there is to know about captures and the king's safety. */
  readonly isOrdinary: boolean;
  /** Whether `idleLimit` plies without a capture or pawn move draw. */
  readonly countsMoves: boolean;
  readonly idleLimit: number;
  /** Whether no position from before a capture or a pawn move can come again. */
  readonly isProgressFinal: boolean;
  /** In quarters of a victim's exchange value: the most that the evaluation is likely to make of it. */
  readonly victimWorth: number;

  /** The key and lock of each position from the game's earliest that could repeat to the present frame's. */
  path: Int32Array;
  /** How many of those come before the root. */
  rootIndex: number;
  rootDepth: number;
  deepestPly: number;

  nodes: number;
  /** The count of nodes when the present quiescence search began. */
  horizonNodes: number;
  /** The count of nodes at which to call `poll`, which moves it on or sets `isStopped`. */
  nextPoll: number;
  poll: () => void;
  isStopped: boolean;
  /** Set by `poll`. */
  isPauseDue: boolean;
  /** Says which moves below the root a weak player fails to see. */
  overlooks: ((move: number, lastMove: number) => boolean) | null;
}

/** Whether a pause is due, which then counts as taken. */
export function takesPause(searcher: Searcher): boolean {
  if (!searcher.isPauseDue) return false;
  searcher.isPauseDue = false;
  return true;
}

export function createSearcher(definition: VariantDefinition, tableBytes: number): Searcher {
  const board = createBoard(definition);
  const profile = profileOf(definition);
  const { afterMove, restriction, isKingAttacked } = board.hooks;
  const hasUsualPawn = JSON.stringify((definition.pieces.p ?? pawn).moves) === JSON.stringify(pawn.moves);
  const countsMoves = definition.irreversible !== false;
  const evaluator = createEvaluator(board, profile);
  return {
    board,
    profile,
    evaluator,
    table: createTranspositions(tableBytes),
    history: createHistory(board, profile),
    root: createFrames(board.tables.maxMoves),
    brinks: findBrinks(board),
    isOrdinary: !afterMove && !restriction && !isKingAttacked && hasUsualPawn,
    countsMoves,
    idleLimit: moveLimitOf(definition) * 2,
    isProgressFinal: countsMoves && hasUsualPawn,
    victimWorth: evaluator.accumulator ? 5 : 4,
    path: new Int32Array(0),
    rootIndex: 0,
    rootDepth: 0,
    deepestPly: 0,
    nodes: 0,
    horizonNodes: 0,
    nextPoll: 0,
    poll: () => {},
    isStopped: false,
    isPauseDue: false,
    overlooks: null,
  };
}
