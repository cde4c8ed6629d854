/** Thirty well-mixed bits from two integers: few enough to stay a small integer in every JavaScript engine. */
export function scramble(value: number, salt: number): number {
  let bits = Math.imul(value + 1, 0x9e3779b1) ^ Math.imul(salt + 1, 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 2;
}

/** The same, as a fraction strictly between 0 and 1. */
export const chance = (value: number, salt: number): number => (scramble(value, salt) + 0.5) / 2 ** 30;
