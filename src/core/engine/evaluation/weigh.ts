/**
 * A term's tapered weight, `count` times. Black's terms have negative counts. The fitting script replaces this module
 * with one that records the terms.
 */
export const weigh = (weights: Int32Array, term: number, count: number): number => Math.imul(weights[term]!, count);
