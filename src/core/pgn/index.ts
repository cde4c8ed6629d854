export type { PgnProblem } from '../values/errors.js';
export { type FromGameOptions, fromGame, type ToGameOptions, toGame } from './game-record.js';
export { findPosition, isGameOf, lineTo, mainline, walk } from './lines.js';
export { nagSymbol } from './nags.js';
export type { PgnPly, Study } from './positions.js';
export { lastGameBreak } from './read/game-break.js';
export { type PgnGameWithText, parsePgn, type ReadOptions, streamPgn } from './read/parse.js';
export {
  type Annotations,
  type CommentCommand,
  type Evaluation,
  lineEnd,
  type PgnGame,
  type PgnNode,
  pathTo,
  pgnLimits,
  type Shape,
  type ShapeColor,
} from './tree.js';
export type { VariantOptions } from './variant-tag.js';
export { toPgn, type WriteOptions } from './write/to-pgn.js';
