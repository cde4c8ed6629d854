export type { ChessboardProps } from './chessboard-props.js';
export type { Tool } from './editor/editing.js';
export {
  type CastlingSwitch,
  type EditorBinding,
  type Spare,
  type UseEditorOptions,
  useEditor,
} from './editor/use-editor.js';
export type { GameReport } from './game-store.js';
export type { Grip } from './grip.js';
export type { Mark, Marks } from './marks.js';
export { type AnalysisBinding, type UseAnalysisOptions, useAnalysis } from './use-analysis.js';
export { type BoardBinding, type BoardOptions, useBoard } from './use-board.js';
export { type ClockOptions, formatClock, useClock } from './use-clock.js';
export { type GameBinding, type UseGameOptions, useGame } from './use-game.js';
export { type GameState, type GameStateOptions, useGameState } from './use-game-state.js';
export { type MatchBinding, type UseMatchOptions, useMatch } from './use-match.js';
export type { MoveEntry, Promotion } from './use-move-entry.js';
