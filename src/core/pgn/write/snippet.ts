import { ZERO } from '../ascii.js';

// The writer's inner steps keep their offset in a local variable: each takes it, and returns the one past what it wrote.

/** One to four ASCII characters in an integer, the first in its lowest byte, so that one store writes them all. */
export type Snippet = number;

export const snippet = (text: string): Snippet =>
  [...text].reduceRight((packed, character) => (packed << 8) | character.charCodeAt(0), 0);

export const put = (view: DataView, at: number, packed: Snippet): number => {
  view.setInt32(at, packed, true);
  return at + 4 - (Math.clz32(packed) >> 3);
};

const twoDigits = (value: number): Snippet => ZERO + ((value / 10) | 0) + ((ZERO + (value % 10)) << 8);

/** A separator and two digits, as in `:05`. */
export const digitsAfter = (separator: number, value: number): Snippet => separator | (twoDigits(value) << 8);

const putLongNumber = (view: DataView, from: number, value: number): number => {
  const digits = `${value}`;
  let at = from;
  for (let index = 0; index < digits.length; index++) at = put(view, at, digits.charCodeAt(index));
  return at;
};

/** A whole number, zero or more. */
export const putNumber = (view: DataView, at: number, value: number): number =>
  value < 100 ? put(view, at, value < 10 ? ZERO + value : twoDigits(value)) : putLongNumber(view, at, value);
