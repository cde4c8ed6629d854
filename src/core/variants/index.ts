import type { Rules } from '../rules/rules.js';
import { standard as standardRules } from '../rules/standard.js';
import type { Standard } from '../values/position.js';
import { antichess } from './antichess.js';
import { atomic } from './atomic.js';
import type { VariantRules } from './built-in.js';
import { capablanca } from './capablanca.js';
import { chess960 } from './chess960.js';
import { crazyhouse } from './crazyhouse.js';
import { gardner } from './gardner.js';
import { gothic } from './gothic.js';
import { horde } from './horde.js';
import { kingOfTheHill } from './king-of-the-hill.js';
import { losAlamos } from './los-alamos.js';
import { racingKings } from './racing-kings.js';
import { raumschach } from './raumschach.js';
import { threeCheck } from './three-check.js';

export type {
  CastlingRules,
  Movement,
  Offset,
  PawnRules,
  PieceDefinition,
  VariantDefinition,
} from '../board/definition.js';
export type { VariantHooks } from '../board/hooks.js';
export { bishop, king, knight, pawn, queen, rook, standardPieces } from '../board/pieces.js';
export type { Antichess } from './antichess.js';
export type { Atomic } from './atomic.js';
export type { VariantRules } from './built-in.js';
export type { Capablanca } from './capablanca.js';
export { type Chess960, chess960Position } from './chess960.js';
export type { Crazyhouse } from './crazyhouse.js';
export { defineVariant } from './custom/define-variant.js';
export type {
  CustomEnding,
  CustomRestriction,
  CustomRules,
  DefinedVariant,
  NoState,
  VariantSpec,
} from './custom/spec.js';
export type { Gardner } from './gardner.js';
export type { Gothic } from './gothic.js';
export type { Horde } from './horde.js';
export type { KingOfTheHill } from './king-of-the-hill.js';
export type { LosAlamos } from './los-alamos.js';
export type { Pockets } from './pockets.js';
export type { RacingKings } from './racing-kings.js';
export type { Raumschach } from './raumschach.js';
export type { ThreeCheck } from './three-check.js';
export {
  antichess,
  atomic,
  capablanca,
  chess960,
  crazyhouse,
  gardner,
  gothic,
  horde,
  kingOfTheHill,
  losAlamos,
  racingKings,
  raumschach,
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
]);
