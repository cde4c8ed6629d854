import { aWholeNumber } from '../input/fields.js';
import { checkArgument } from '../input/options.js';

/** Each NAG's usual symbol, then the other ways in which people type it. */
const SYMBOLS: Readonly<Record<number, readonly string[]>> = {
  1: ['!'],
  2: ['?'],
  3: ['!!', '‼'],
  4: ['??', '⁇'],
  5: ['!?', '⁉'],
  6: ['?!', '⁈'],
  7: ['□'],
  10: ['='],
  13: ['∞', '~', 'inf'],
  14: ['⩲', '+=', '+/='],
  15: ['⩱', '=+', '=/+'],
  16: ['±', '+/-'],
  17: ['∓', '-/+'],
  18: ['+-'],
  19: ['-+'],
  22: ['⨀', '⊙'],
  32: ['⟳'],
  36: ['↑'],
  40: ['→'],
  44: ['=/∞', '=∞', '~='],
  132: ['⇆', '⇄'],
  138: ['⊕', '⨁'],
  140: ['∆', 'Δ'],
  141: ['∇'],
  142: ['⌓'],
  145: ['RR'],
  146: ['N', 'TN'],
};

export const LONGEST_SYMBOL = 3;

let nagBySymbol: ReadonlyMap<string, number> | undefined;

export const nagOf = (symbol: string): number | undefined => {
  nagBySymbol ??= new Map(Object.entries(SYMBOLS).flatMap(([nag, all]) => all.map((one) => [one, Number(nag)])));
  return nagBySymbol.get(symbol);
};

/** PGN 8.2.4 */
const aNag = /* @__PURE__ */ aWholeNumber(0, 255);

export const isNag = (value: unknown): value is number => aNag.holds(value);

/**
 * The symbol that a NAG is printed as, or `$n` if it has none.
 *
 * @example nagSymbol(5) // '!?'
 */
export const nagSymbol = (nag: number): string => SYMBOLS[checkArgument('nag', nag, aNag)]?.[0] ?? `$${nag}`;
