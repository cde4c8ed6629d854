export type { Either } from '#either';
export { type ChessError, unwrap } from './core/errors.js';
export type { IllegalReason } from './core/rules/errors.js';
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
} from './core/rules/move.js';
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
} from './core/rules/position.js';
export type {
  BoardCell,
  FenOptions,
  Pin,
  Rules,
  SanOptions,
  UnwinnableOptions,
  ViewOptions,
  Xray,
} from './core/rules/rules.js';
export * from './core/standard-chess.js';
