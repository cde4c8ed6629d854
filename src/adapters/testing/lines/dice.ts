import type { Random } from 'fast-check';

/** The few kinds of choice that generators make, drawn from fast-check's seeded source. */
export interface Dice {
  /** A whole number from 0 to `most`. */
  upTo(most: number): number;
  oneIn(times: number): boolean;
  /** Undefined if there is nothing to pick from. */
  pick<A>(choices: readonly A[]): A | undefined;
}

export const diceOf = (random: Random): Dice => ({
  upTo: (most) => random.nextInt(0, most),
  oneIn: (times) => random.nextInt(1, times) === 1,
  pick: (choices) => choices[random.nextInt(0, Math.max(0, choices.length - 1))],
});
