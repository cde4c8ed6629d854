import { Arbitrary, type Random, Stream, Value } from 'fast-check';
import { type Dice, diceOf } from './dice.js';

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
