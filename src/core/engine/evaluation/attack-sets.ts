import { targetOf } from '../../board/move-code.js';
import { EMPTY } from '../../board/piece-code.js';
import { MAY_CAPTURE, restOfRay } from '../../board/steps.js';
import { listIndex } from '../../board/tables.js';
import { type Evaluator, OCCUPIED, setIndex } from './evaluator.js';

// For each piece on each square there is a record, in which the words of the set that it attacks alternate with the
// words of the occupied squares among those.

/** An empty store of records. Each claims a blocker outside its set, so none is taken for up to date. */
export function createAttackSets(count: number, words: number): Int32Array {
  const attacks = new Int32Array(count * words * 2);
  for (let start = 0; start < attacks.length; start += words * 2) attacks[start + 1] = 1;
  return attacks;
}

function traceAttacks({ board, attacks, sets, words }: Evaluator, piece: number, from: number, start: number): void {
  const { squares } = board;
  const { steps, firstStep } = board.tables;
  const first = firstStep[listIndex(piece, from)]!;
  for (let word = 0; word < words; word += 2) {
    let low = 0;
    let high = 0;
    for (let index = first, step = steps[index]!; step !== 0; step = steps[index]!) {
      const to = targetOf(step);
      const bit = step & MAY_CAPTURE && to >> 6 === word >> 1 ? 1 << to : 0;
      const isHigh = (to << 26) >> 31;
      low |= bit & ~isHigh;
      high |= bit & isHigh;
      const rest = restOfRay(step);
      index = (index + (rest > 1 && squares[to] !== EMPTY ? rest : 1)) | 0;
    }
    attacks[start + word * 2] = low;
    attacks[start + word * 2 + 1] = low & sets[setIndex(OCCUPIED, 0) + word]!;
    attacks[start + word * 2 + 2] = high;
    attacks[start + word * 2 + 3] = high & sets[setIndex(OCCUPIED, 0) + word + 1]!;
  }
}

/**
 * Where, in `evaluator.attacks`, the set that a piece attacks from a square starts. The set stands for as long as the
 * same squares in it are occupied, so from one position to the next most rays need not be walked again. `low` and
 * `high` are the first two words of the occupied squares; on a larger board the rays are always walked.
 */
export function attackSetOf(evaluator: Evaluator, piece: number, from: number, low: number, high: number): number {
  const { attacks, words } = evaluator;
  const start = Math.imul(evaluator.recordOf[piece]! + from, words) << 1;
  const changes =
    ((attacks[start]! & low) ^ attacks[start | 1]!) | ((attacks[start | 2]! & high) ^ attacks[start | 3]!);
  if (changes !== 0 || words > 2) traceAttacks(evaluator, piece, from, start);
  return start;
}

/** The same, outside the hot loop. */
export const currentAttackSet = (evaluator: Evaluator, piece: number, from: number): number =>
  attackSetOf(
    evaluator,
    piece,
    from,
    evaluator.sets[setIndex(OCCUPIED, 0)]!,
    evaluator.sets[setIndex(OCCUPIED, 0) + 1]!,
  );
