export {
  arbitraryGame,
  arbitraryIllegalMove,
  arbitraryLegalMove,
  arbitraryPosition,
  type GameArbitraryOptions,
  type MoveCase,
} from '../../core/testing/arbitraries.js';
export { arbitraryVariant } from '../../core/testing/arbitrary-variant.js';
export { appliesTo, type Invariant, type PositionInvariant } from '../../core/testing/invariants/invariant.js';
export { rulesInvariants } from '../../core/testing/invariants/rules-invariants.js';
export type { PlayOptions } from '../../core/testing/lines/arbitrary-line.js';
export { createOracle, type Oracle, type OracleMove } from '../../core/testing/oracle/oracle.js';
export { type CheckOptions, checkVariant, type VariantReport } from './check-variant.js';
export { gameInvariants } from './game-invariants.js';
export { type AnalysisScenario, arbitraryAnalysis, arbitraryPgnGame, type TreeOptions } from './pgn-games.js';
export { arbitraryScenario, type Scenario, type ScenarioOptions } from './scenarios.js';
