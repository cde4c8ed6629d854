import type { Rules } from '../rules/rules.js';
import { capablanca } from './capablanca.js';
import { chess960 } from './chess960.js';
import { standard } from './standard.js';

export type { Capablanca } from './capablanca.js';
export { type Chess960, chess960Position } from './chess960.js';
export { capablanca, chess960, standard };

/** Every variant that ships, standard chess first. */
export const allVariants: readonly Rules[] = [standard, chess960, capablanca];
