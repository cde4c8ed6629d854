export {
  arbitraryGame,
  arbitraryIllegalMove,
  arbitraryLegalMove,
  arbitraryPosition,
  type GameArbitraryOptions,
  type MoveCase,
} from './arbitraries.js';
export { arbitraryVariant } from './arbitrary-variant.js';
export { type CheckOptions, checkVariant, type VariantReport } from './check-variant.js';
export { type AnalysisScenario, arbitraryAnalysis, arbitraryPgnGame, type TreeOptions } from './games/pgn-games.js';
export { arbitraryScenario, type Scenario, type ScenarioOptions } from './games/scenarios.js';
export { gameInvariants } from './invariants/game-invariants.js';
export { appliesTo, type Invariant, type PositionInvariant } from './invariants/invariant.js';
export { rulesInvariants } from './invariants/rules-invariants.js';
export type { PlayOptions } from './lines/arbitrary-line.js';
export { createOracle, type Oracle, type OracleMove } from './oracle/oracle.js';
