export {
  type Analyser,
  type AnalyserEvent,
  type AnalyserMachine,
  type AnalyserOptions,
  createAnalyserMachine,
} from '../../../machines/match/analyser.js';
export { createMatchMachine, type MatchMachine, type MatchOptions } from '../../../machines/match/machine.js';
export type { Match, MatchAnnouncement, MatchError, MatchEvent } from '../../../machines/match/match.js';
export {
  type GameSoFar,
  humanPlayer,
  type Limits,
  type PlayerCommand,
  type PlayerError,
  type PlayerLogic,
  type PlayerReport,
  type SeatInput,
} from '../../../machines/match/player.js';
export { type EnginePlayerOptions, enginePlayer } from './engine-player.js';
export type { AnyWorker } from './link.js';
export {
  type AnalyseGameOptions,
  type AnalysisProgress,
  analyseGame,
  createReviewer,
  type Reviewer,
} from './review/analyse-game.js';
export { type EvaluatedLine, type EvaluateOptions, evaluate, type PositionEvaluation } from './review/evaluate.js';
export { formatLine, formatScore } from './score-text.js';
export { uciVariantName } from './uci/commands.js';
export { toUciLine, type UciLineOptions } from './uci/line.js';
export { type UciPlayerOptions, uciPlayer } from './uci/uci-player.js';
