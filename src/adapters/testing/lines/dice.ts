import { Arbitrary, type Random, Stream, Value } from 'fast-check';

/** The few kinds of choice that generators make, drawn from fast-check's seeded source. */
export interface Dice {
  /** A whole number from 0 to `most`. */
  upTo(most: number): number;
  oneIn(times: number): boolean;
  /** Undefined if there is nothing to pick from. */
  pick<A>(choices: readonly A[]): A | undefined;
}

const diceOf = (random: Random): Dice => ({
  upTo: (most) => random.nextInt(0, most),
  oneIn: (times) => random.nextInt(1, times) === 1,
  pick: (choices) => choices[random.nextInt(0, Math.max(0, choices.length - 1))],
});

class Shrinkable<A> extends Arbitrary<A> {
  constructor(
    private readonly roll: (dice: Dice) => A,
    private readonly simpler: (value: A) => IterableIterator<A>,
  ) {
    super();
  }

  generate(random: Random): Value<A> {
    return new Value(this.roll(diceOf(random)), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is A {
    return false;
  }

  shrink(value: A): Stream<Value<A>> {
    return new Stream(this.simpler(value)).map((smaller) => new Value(smaller, undefined));
  }
}

/** An arbitrary that shrinks by looking at the value, however it was made. */
export const shrinkable = <A>(roll: (dice: Dice) => A, simpler: (value: A) => IterableIterator<A>): Arbitrary<A> =>
  new Shrinkable(roll, simpler);
