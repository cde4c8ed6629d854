import type { VariantDefinition } from '../../board/definition.js';
import { standardDefinition } from '../../rules/standard.js';
import { countPair, occupiedWord } from '../evaluation/attack-sets.js';
import type { Profile } from '../evaluation/profile.js';
import { blend, endgameOf, middlegameOf, signOf } from '../score.js';
import { type Accumulator, PAIRS, SUM_OFFSET } from './accumulator.js';
import { CONSTANT, FIRST_PART, ONE, PARTS, STAGE_LENGTH, stageOf, UNITS, WHOLE } from './layout.js';
import { outputWeights } from './weights.js';

// A small neural network, trained on what the general evaluation gets wrong in standard chess. It uses only integers,
// so that a search is the same on every machine.

const essenceOf = ({ board: { files, ranks }, pieces, pawns, irreversible = true }: VariantDefinition): string =>
  JSON.stringify([files, ranks, pieces, pawns, irreversible]);

/** Whether a variant is the game that the network learned: standard chess, from whatever start. */
export const suitsNetwork = (definition: VariantDefinition, { hasUsualEndgames }: Profile): boolean =>
  hasUsualEndgames && essenceOf(definition) === essenceOf(standardDefinition);

const SUM_MASK = 2 * SUM_OFFSET - 1;

/** By a sum with its offset: its square, once it is clipped to between 0 and `ONE`. */
const activations = /* @__PURE__ */ (() => {
  const squares = new Int16Array(SUM_MASK + 1).fill(ONE * ONE, SUM_OFFSET + ONE);
  for (let sum = 0; sum < ONE; sum++) squares[SUM_OFFSET + sum] = sum * sum;
  return squares;
})();

function weighUnits(entries: Int32Array, mover: number, other: number, stage: number): number {
  let total = 0;
  for (let pair = 0; pair < PAIRS; pair++) {
    const own = entries[(mover + pair) | 0]!;
    const enemy = entries[(other + pair) | 0]!;
    const at = (stage + (pair << 1)) | 0;
    total =
      (total +
        Math.imul(activations[own & SUM_MASK]!, outputWeights[at]!) +
        Math.imul(activations[(own >> 16) & SUM_MASK]!, outputWeights[(at + 1) | 0]!) +
        Math.imul(activations[enemy & SUM_MASK]!, outputWeights[(at + UNITS) | 0]!) +
        Math.imul(activations[(enemy >> 16) & SUM_MASK]!, outputWeights[(at + UNITS + 1) | 0]!)) |
      0;
  }
  return total;
}

/**
 * The centipawns to add to the general evaluation, from White's side.
 *
 * @param entry Where the position's sums start.
 * @param whole The general evaluation, of which `parts` are the tapered scores.
 */
export function correction(
  { board, entries }: Accumulator,
  entry: number,
  whole: number,
  parts: Int32Array,
  phase: number,
): number {
  const { side } = board;
  const stage = stageOf(countPair(occupiedWord(board, 0), occupiedWord(board, 1))) * STAGE_LENGTH;
  let middlegame = 0;
  let endgame = 0;
  for (let part = 0; part < PARTS; part++) {
    middlegame += Math.imul(middlegameOf(parts[part]!), outputWeights[stage + FIRST_PART + part]!);
    endgame += Math.imul(endgameOf(parts[part]!), outputWeights[stage + FIRST_PART + part]!);
  }
  const reweighed = blend(middlegame, endgame, phase) + Math.imul(whole, outputWeights[stage + WHOLE]!);
  const units = weighUnits(entries, entry + side * PAIRS, entry + (side ^ 1) * PAIRS, stage);
  const forMover = ((units / (ONE * ONE)) | 0) + outputWeights[stage + CONSTANT]!;
  return ((reweighed / ONE) | 0) + Math.imul(signOf(side), forMover);
}
