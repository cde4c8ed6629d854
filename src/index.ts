export type { Either } from '#either';
export type { BoardCell, SquareColor, ViewOptions } from './core/board/position/squares.js';
export { type Clock, flagDeadline, timeLeft } from './core/game/clock.js';
export { type DrawClaim, repetitionCount } from './core/game/draw-rules.js';
export { describeEnding, winner } from './core/game/ending.js';
export {
  type Game,
  type GameResult,
  type GameStatus,
  type ImportedEnding,
  isOver,
  isPlaying,
  type Ply,
  type Policy,
  positionAt,
  type Tags,
} from './core/game/game.js';
export type { PlayMoveError } from './core/game/move.js';
export type { GameOptions, NewGameError } from './core/game/new-game.js';
export type { Player, PlayerInput, Players } from './core/game/players.js';
export type { LoadError } from './core/game/replay.js';
export {
  capturedPieces,
  claimableDraw,
  claimingMoves,
  loadGame,
  newGame,
  pieceIds,
  playMove,
  saveGame,
  setComment,
  setTag,
} from './core/game/standard-game.js';
export {
  formatTimeControl,
  parseTimeControl,
  type Stage,
  type TimeControl,
  type TimeControlInput,
} from './core/game/time-control.js';
export { type Language, type LanguageOptions, languages, type SanOptions } from './core/notation/languages.js';
export type { FenOptions } from './core/notation/write-diagram.js';
export { type Epd, type EpdOperations, type EpdOptions, type EpdValue, parseEpd, toEpd } from './core/rules/epd.js';
export type { Pin, Rules, UnwinnableOptions, Xray } from './core/rules/rules.js';
export * from './core/rules/standard-chess.js';
export type {
  AmbiguousMove,
  FenError,
  IllegalMove,
  IllegalReason,
  InvalidInput,
  MoveError,
  PositionError,
  PromotionRequired,
  RefusedEvent,
  RulesError,
} from './core/values/errors.js';
export { type ChessError, unwrap } from './core/values/errors.js';
export {
  type BoardMove,
  type Drop,
  type Move,
  type MoveDetails,
  type MoveInput,
  type Outcome,
  type PositionStatus,
  toUci,
  type Wing,
} from './core/values/move.js';
export {
  type Color,
  type Diagram,
  opposite,
  type Piece,
  type PieceKind,
  type Position,
  positionKey,
  type Setup,
  type Square,
  type Standard,
  type Variant,
} from './core/values/position.js';
