import { targetOf } from '../../board/move-code.js';
import { EMPTY } from '../../board/piece-code.js';
import { MAY_CAPTURE, restOfRay } from '../../board/steps.js';
import { listIndex } from '../../board/tables.js';
import { type Evaluator, OCCUPIED, setIndex } from './evaluator.js';

/** An empty store of attack sets. Each claims a blocker outside itself, so none is taken for up to date. */
export function createAttackSets(count: number, words: number): Int32Array {
  const attacks = new Int32Array(count * words * 2);
  for (let start = 0; start < attacks.length; start += words * 2) attacks[start + words] = 1;
  return attacks;
}

function traceAttacks({ board, attacks, words }: Evaluator, piece: number, from: number, start: number): void {
  const { squares } = board;
  const { steps, firstStep } = board.tables;
  for (let word = 0; word < words * 2; word++) attacks[start + word] = 0;
  let index = firstStep[listIndex(piece, from)]!;
  for (let step = steps[index]!; step; step = steps[index]!) {
    const to = targetOf(step);
    const bit = step & MAY_CAPTURE ? 1 << to : 0;
    attacks[start + (to >> 5)]! |= bit;
    if (squares[to] === EMPTY) {
      index++;
    } else {
      attacks[start + words + (to >> 5)]! |= bit;
      index += restOfRay(step);
    }
  }
}

/**
 * Where, in `evaluator.attacks`, the set that a piece attacks from a square starts. The set stands for as long as the
 * same squares in it are occupied, so from one position to the next most rays need not be walked again.
 */
export function attackSetOf(evaluator: Evaluator, piece: number, from: number): number {
  const { attacks, sets, words } = evaluator;
  const start = (evaluator.profile.slots[piece]! * evaluator.size + from) * words * 2;
  let changes = 0;
  for (let word = 0; word < words; word++) {
    changes |= (attacks[start + word]! & sets[setIndex(OCCUPIED, 0) + word]!) ^ attacks[start + words + word]!;
  }
  if (changes !== 0) traceAttacks(evaluator, piece, from, start);
  return start;
}
