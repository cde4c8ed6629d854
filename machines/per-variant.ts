import type { Rules } from '../src/core/rules/rules.js';
import { checkRules } from '../src/core/rules/rules.js';

/** Makes a variant's kit when it is first asked for, and gives the same one from then on. */
export const perVariant = <Make extends (rules: never) => object>(make: Make): Make => {
  const kits = new WeakMap<Rules, object>();
  return ((rules: Rules) => {
    checkRules(rules);
    if (!kits.has(rules)) kits.set(rules, make(rules as never));
    return kits.get(rules);
  }) as unknown as Make;
};
