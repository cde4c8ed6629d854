import type { Rules } from '../rules/rules.js';
import { standard as standardRules } from '../rules/standard.js';
import type { Standard } from '../values/position.js';
import { antichess } from './antichess.js';
import { atomic } from './atomic.js';
import type { VariantRules } from './built-in.js';
import { capablanca, gothic } from './capablanca.js';
import { chess960 } from './chess960.js';
import { crazyhouse } from './crazyhouse.js';
import { grasshopper } from './grasshopper.js';
import { horde } from './horde.js';
import { kingOfTheHill, racingKings } from './king-races.js';
import { gardner, losAlamos } from './minichess.js';
import { raumschach } from './raumschach.js';
import { shako } from './shako.js';
import { shatranj } from './shatranj.js';
import { threeCheck } from './three-check.js';

export type { CastlingRules, PawnRules, VariantDefinition } from '../board/definition.js';
export type { VariantHooks } from '../board/hooks.js';
export type { Movement, Offset, PieceDefinition, Region } from '../values/pieces.js';
export { bishop, king, knight, pawn, queen, rook, standardPieces } from '../values/pieces.js';
export type { Antichess } from './antichess.js';
export type { Atomic } from './atomic.js';
export type { VariantRules } from './built-in.js';
export type { Capablanca, Gothic } from './capablanca.js';
export { type Chess960, chess960Position } from './chess960.js';
export type { Crazyhouse } from './crazyhouse.js';
export { defineVariant } from './custom/define-variant.js';
export type {
  CustomEnding,
  CustomRestriction,
  CustomRules,
  DefinedVariant,
  NoState,
  PieceSpec,
  VariantSpec,
} from './custom/spec.js';
export type { Grasshopper } from './grasshopper.js';
export type { Horde } from './horde.js';
export type { KingOfTheHill, RacingKings } from './king-races.js';
export type { Gardner, LosAlamos } from './minichess.js';
export type { Pockets } from './pockets.js';
export type { Raumschach } from './raumschach.js';
export type { Shako } from './shako.js';
export type { Shatranj } from './shatranj.js';
export type { ThreeCheck } from './three-check.js';
export {
  antichess,
  atomic,
  capablanca,
  chess960,
  crazyhouse,
  gardner,
  gothic,
  grasshopper,
  horde,
  kingOfTheHill,
  losAlamos,
  racingKings,
  raumschach,
  shako,
  shatranj,
  threeCheck,
};

/** Standard chess as a `Rules` object, for code that takes any variant. */
export const standard = standardRules as VariantRules<Standard>;

/** Every variant that ships, standard chess first. */
export const allVariants: readonly Rules[] = /* @__PURE__ */ Object.freeze([
  standard,
  chess960,
  crazyhouse,
  atomic,
  antichess,
  horde,
  racingKings,
  threeCheck,
  kingOfTheHill,
  capablanca,
  gothic,
  losAlamos,
  gardner,
  raumschach,
  shatranj,
  shako,
  grasshopper,
]);
