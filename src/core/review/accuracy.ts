import { within } from './chances.js';

export interface WeightedAccuracy {
  readonly accuracy: number;
  readonly weight: number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** From 0 to 100, by the fall in the mover's win percentage. The last point allows for the engine's own error. */
export const moveAccuracy = (fall: number): number =>
  fall <= 0 ? 100 : within(0, 100, 103.1668 * Math.exp(-0.04354415 * fall) - 3.1669 + 1);

/**
 * How much a move counts: the more, the more the game was swinging in the plies that end with it.
 *
 * @param percents The win percentages at the start and after each ply.
 * @param ply Counted from 1.
 */
export function moveWeight(percents: readonly (number | null)[], ply: number): number {
  const size = within(2, 8, Math.floor((percents.length - 1) / 10));
  const first = Math.max(0, ply + 1 - size);
  const known = percents.slice(first, first + size).filter((percent) => percent !== null);
  return within(0.5, 12, standardDeviation(known));
}

/** The weighted mean stresses the critical moments, and the harmonic mean the worst moves. */
export function sideAccuracy(moves: readonly WeightedAccuracy[]): number {
  const weighted = sum(moves.map(({ accuracy, weight }) => accuracy * weight)) / sum(moves.map(({ weight }) => weight));
  const harmonic = 1 / mean(moves.map(({ accuracy }) => 1 / Math.max(1, accuracy)));
  // Rounding can carry the mean of perfect moves just past 100.
  return Math.min(100, (weighted + harmonic) / 2);
}
