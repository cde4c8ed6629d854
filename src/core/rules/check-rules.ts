import { quote } from '../values/errors.js';
import type { Rules } from './rules.js';

/** Throws unless a value is a variant's rules. */
export function checkRules(rules: Pick<Rules, 'definition'>): void {
  if (rules?.definition) return;
  const hint = rules && '_tag' in Object(rules) ? ': unwrap what defineVariant returns' : '';
  throw new TypeError(`Not the rules of a variant, but ${quote(rules)}${hint}`);
}
