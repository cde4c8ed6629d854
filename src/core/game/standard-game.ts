import type { Either } from '#either';
import { standard, standardDefinition } from '../rules/standard.js';
import {
  checkers,
  describeMove,
  initialPosition,
  isUnwinnable,
  outcome,
  parseFen,
  toPosition,
} from '../rules/standard-chess.js';
import type { Move, MoveInput } from '../values/move.js';
import type { Piece, Square, Standard } from '../values/position.js';
import * as drawRules from './draw-rules.js';
import type { Game, GameRules } from './game.js';
import { loadGame as load } from './load.js';
import { type PlayMoveError, playMove as play } from './move.js';
import { newGame as create, type GameOptions, type NewGameError } from './new-game.js';
import * as notes from './notes.js';
import * as tracking from './piece-tracking.js';
import type { LoadError } from './replay.js';
import { saveGame as save } from './save.js';

export const standardGameRules: GameRules<Standard> = {
  name: 'standard',
  definition: standardDefinition,
  initialPosition,
  toPosition,
  describeMove,
  checkers,
  outcome,
  isUnwinnable,
};

const withFen = /* @__PURE__ */ (() => ({ ...standardGameRules, parseFen }))();

/**
 * Begins a game of standard chess.
 *
 * @example const game = unwrap(newGame({ timeControl: '300+3', players: { white: 'Vera', black: 'Sonja' } }));
 */
export const newGame = (options?: GameOptions): Either<NewGameError, Game> => create(withFen, options);

/**
 * Plays a move, given as an object, in SAN or in UCI. A clock that is running, or that this move starts, needs `at`,
 * in epoch milliseconds. A move that comes after the flag has fallen is not played: the game that comes back has the
 * status `timeout`.
 *
 * @example const next = unwrap(playMove(game, 'e4', Date.now()));
 */
export const playMove = (game: Game, move: MoveInput, at?: number): Either<PlayMoveError, Game> =>
  play(standardGameRules, game, move, at);

/**
 * The game with a PGN tag set, or removed if the value is null. A player's tags change that player too. It throws for a
 * `Result`, `FEN`, `Variant` or `TimeControl` that contradicts the game.
 */
export const setTag = (game: Game, name: string, value: string | null): Game =>
  notes.setTag(withFen, game, name, value);

/** The game with a comment on its last move, or before the first if none is played. Null removes it. */
export const setComment = (game: Game, comment: string | null): Game =>
  notes.setComment(standardGameRules, game, comment);

/** The game as compact, versioned text for `loadGame`. */
export const saveGame = (game: Game): string => save(standard, game);

/**
 * Reads the text of `saveGame`, or a `Game` that was stored as JSON. It checks the shape and replays every move.
 * The recorded clocks and ending are kept, never judged again.
 */
export const loadGame = (source: string | Game): Either<LoadError, Game> => load(withFen, source);

/** The grounds on which the player to move may claim a draw now, if there are any. */
export const claimableDraw = (game: Game): drawRules.DrawClaim | null =>
  drawRules.claimableDraw(standardGameRules, game);

/** The moves that the player to move may send with `claimDraw: true` for a draw, under the `'fide'` policy. */
export const claimingMoves = (game: Game): Move[] => drawRules.claimingMoves(standard, game);

/**
 * An id for the piece on each occupied square, now or at `ply`. A piece keeps its id through castling and promotion,
 * so the ids serve as keys for animation.
 */
export const pieceIds = (game: Game, ply?: number): Partial<Record<Square, string>> =>
  tracking.pieceIds(standard, game, ply);

/** The pieces that have been captured, now or by `ply`, in the order they left the board. */
export const capturedPieces = (game: Game, ply?: number): Piece[] => tracking.capturedPieces(standard, game, ply);
