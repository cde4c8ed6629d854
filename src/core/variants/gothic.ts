import type { Variant } from '../values/position.js';
import { builtIn, type VariantRules } from './built-in.js';
import { type Capablanca, capablanca } from './capablanca.js';

export interface Gothic extends Variant {
  readonly name: 'gothic';
  readonly square: Capablanca['square'];
  readonly kind: Capablanca['kind'];
  readonly drops: false;
  readonly extra: null;
}

/** Capablanca's chess from an array in which every pawn is protected. */
export const gothic: VariantRules<Gothic> = /* @__PURE__ */ (() =>
  builtIn({
    ...capablanca.definition,
    name: 'gothic',
    pgnNames: ['Gothic', 'Gothic Chess'],
    start: 'rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1',
  }))();
