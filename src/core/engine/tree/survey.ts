import { piecesIndex } from '../../board/board.js';
import { BLACK, WHITE } from '../../board/encoding.js';
import { lowestSquare } from '../../board/tables.js';
import { attackSetOf, occupiedWord, RECORD_STRIDE } from '../evaluation/attack-sets.js';
import { evaluate } from '../evaluation/evaluate.js';
import type { Evaluator } from '../evaluation/evaluator.js';
import { ATTACKED, findings, found } from '../evaluation/evaluator.js';
import { PAWN_ATTACKS, PAWNS, pawnWord, scoreStructure } from '../evaluation/pawn-structure.js';
import { accumulate } from '../network/accumulator.js';
import { attackedIndex, type Frame } from './frame.js';

// Knowing which squares each side attacks spares most of the work of finding captures and judging exchanges.

/** Evaluates a frame's position, which surveys it on the way. */
export function evaluateFrame(evaluator: Evaluator, frame: Frame): number {
  const evaluation = evaluate(evaluator, frame);
  for (let word = 0; word < evaluator.words; word++) {
    frame.attacked[attackedIndex(WHITE, word)] = found(findings, ATTACKED, WHITE, word);
    frame.attacked[attackedIndex(BLACK, word)] = found(findings, ATTACKED, BLACK, word);
  }
  frame.unknown = 0;
  return evaluation;
}

/** Finds the attacked squares of a position that has not been evaluated. */
export function survey(evaluator: Evaluator, frame: Frame): void {
  const { board, attacks, words, accumulator } = evaluator;
  const { attacked } = frame;
  // Otherwise each of its children would have to catch up from further back.
  if (accumulator) frame.sums = accumulate(accumulator, frame.sums);
  const low = occupiedWord(board, 0);
  const high = occupiedWord(board, 1);
  scoreStructure(evaluator, frame.pawnKey);
  for (let side = WHITE; side <= BLACK; side++) {
    for (let word = 0; word < words; word++) {
      attacked[attackedIndex(side, word)] = pawnWord(evaluator, PAWN_ATTACKS, side, word);
    }
    for (let word = 0; word < words; word++) {
      const pieces = board.occupied[piecesIndex(side) + word]! & ~pawnWord(evaluator, PAWNS, side, word);
      for (let set = pieces; set; set &= set - 1) {
        const from = lowestSquare(set, word);
        const start = attackSetOf(evaluator, board.squares[from]!, from, low, high);
        for (let part = 0; part < words; part++) {
          attacked[attackedIndex(side, part)]! |= attacks[start + part * RECORD_STRIDE]!;
        }
      }
    }
  }
  frame.unknown = 0;
}
