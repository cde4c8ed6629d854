import type { Either } from '#either';
import { lazyBoard } from '../board/board.js';
import * as listing from '../board/generator/legal-moves.js';
import { checkSetup } from '../board/position/check-setup.js';
import type { BoardCell, SquareColor, ViewOptions } from '../board/position/squares.js';
import * as view from '../board/position/squares.js';
import type { LanguageOptions, SanOptions } from '../notation/languages.js';
import * as moveText from '../notation/move-text.js';
import * as fenReader from '../notation/parse-fen.js';
import type { FenOptions } from '../notation/write-diagram.js';
import * as writing from '../notation/write-diagram.js';
import type { FenError, MoveError, PositionError } from '../values/errors.js';
import type { Move, MoveDetails, MoveInput, Outcome, PositionStatus } from '../values/move.js';
import type { Color, Diagram, Piece, Position, Setup, Square, Standard } from '../values/position.js';
import * as endings from './outcome.js';
import * as moves from './play.js';
import type { Pin, UnwinnableOptions, Xray } from './rules.js';
import { standardDefinition } from './standard.js';
import * as tactics from './tactics.js';
import * as targets from './targets.js';

export { emptySetup, initialPosition } from './standard.js';

// The rules bound to standard chess one by one, so that a bundle holds only those that it calls.

const board = /* @__PURE__ */ lazyBoard<Standard>(standardDefinition);

/**
 * Reads a FEN, with or without its two counters. Castling and en passant rights that cannot be used are dropped.
 *
 * @example unwrap(parseFen('4k3/8/8/8/8/8/8/4K2R w K - 0 1')).turn // 'white'
 */
export const parseFen = (text: string): Either<FenError, Position> => fenReader.parseFen(board(), text);

/** Writes a position or a setup as FEN. */
export const toFen = (diagram: Diagram, options?: FenOptions): string => writing.toFen(board(), diagram, options);

/** Finds the legal move that a text means, in SAN as people type it. An ambiguous one is refused, never guessed. */
export const parseSan = (position: Position, text: string, options?: LanguageOptions): Either<MoveError, Move> =>
  moveText.parseSan(board(), position, text, options);

/** Writes a legal move in strict SAN. */
export const toSan = (position: Position, move: MoveInput, options?: SanOptions): Either<MoveError, string> =>
  moveText.toSan(board(), position, move, options);

/** Finds the legal move that a text in UCI's notation means. Castling may be `e1g1` or `e1h1`. */
export const parseUci = (position: Position, text: string): Either<MoveError, Move> =>
  moveText.parseUci(board(), position, text);

/**
 * The legal moves, or those from one square. Each choice of promotion is a move.
 *
 * @example legalMoves(initialPosition, 'e2') // [{ from: 'e2', to: 'e3' }, { from: 'e2', to: 'e4' }]
 */
export const legalMoves = (position: Position, from?: Square): readonly Move[] =>
  listing.legalMoves(board(), position, from);

/**
 * The position after a move, or the reason why it may not be played.
 *
 * @example unwrap(play(initialPosition, 'e4')).turn // 'black'
 */
export const play = (position: Position, move: MoveInput): Either<MoveError, Position> =>
  moves.play(board(), position, move);

/** Like `play`, with all that a move list or an animation needs to know about the move. */
export const describeMove = (position: Position, move: MoveInput): Either<MoveError, MoveDetails> =>
  moves.describeMove(board(), position, move);

/** Counts the sequences of `depth` legal moves. */
export const perft = (position: Position, depth: number): number => listing.perft(board(), position, depth);

/** Where a position stands by itself. Repetitions and move counts belong to a `Game`. */
export const status = (position: Position): PositionStatus => endings.status(board(), position);

/** How a position ends the game, with the reason and the winner; null while play goes on. */
export const outcome = (position: Position): Outcome | null => endings.outcome(board(), position);

/** Whether it is proven that no sequence of legal moves lets a side win (FIDE 5.2.2, 6.9). */
export const isUnwinnable = (position: Position, color: Color, options?: UnwinnableOptions): boolean =>
  endings.isUnwinnable(board(), position, color, options);

/** Narrows a string from a board component to a `Square`. */
export const isSquare = (value: unknown): value is Square => board().geometry.squareByName.has(value);

/** The piece on a square, or null. */
export const pieceAt = (diagram: Diagram, square: Square): Piece | null => view.pieceAt(board(), diagram, square);

/**
 * The squares on which a piece of one colour and kind stands, from a8 to h1.
 *
 * @example findPieces(initialPosition, { color: 'white', kind: 'n' }) // ['b1', 'g1']
 */
export const findPieces = (diagram: Diagram, piece: Piece): Square[] => view.findPieces(board(), diagram, piece);

/** Whether a square is light or dark. On every board, a1 is dark. */
export const squareColor = (square: Square): SquareColor => view.squareColor(board(), square);

/** The squares and their pieces, in rows from the top of the screen down. */
export const boardRows = (diagram: Diagram, options?: ViewOptions): readonly (readonly BoardCell[])[] =>
  view.boardRows(board(), diagram, options);

/** A text diagram in FEN's letters, with ranks and files labelled. */
export const toAscii = (diagram: Diagram, options?: ViewOptions): string => writing.toAscii(board(), diagram, options);

/** For each square whose piece can move, the squares that it can move to. */
export const legalTargets = (position: Position): Partial<Record<Square, Square[]>> =>
  targets.legalTargets(board(), position);

/** Whether a move lacks nothing but the choice of a promotion piece. */
export const needsPromotion = (position: Position, move: MoveInput): boolean =>
  moves.needsPromotion(board(), position, move);

/** Where a piece of the waiting side might go after the opponent's move: its moves as if nothing stood in the way. */
export const premoveTargets = (position: Position, from: Square): Square[] =>
  targets.premoveTargets(board(), position, from);

/** The squares of one side's pieces that attack or defend a square, pinned or not. */
export const attackers = (diagram: Diagram, square: Square, color: Color): Square[] =>
  tactics.attackers(board(), diagram, square, color);

/** One side's pieces that would attack a square but for the pieces in between, of either colour. */
export const xrays = (diagram: Diagram, square: Square, color: Color): Xray[] =>
  tactics.xrays(board(), diagram, square, color);

/** The squares of the pieces that give check. */
export const checkers = (position: Position): Square[] => tactics.checkers(board(), position);

/** A side's pieces that are pinned to its king. Default: the side to move. */
export const pins = (position: Position, color?: Color): Pin[] => tactics.pins(board(), position, color);

/** Reads a FEN, or just its first field, without asking whether the position is legal. */
export const parseSetup = (text: string): Either<FenError, Setup> => fenReader.parseSetup(board(), text);

/** A setup with a piece on a square, in place of whatever stood there. */
export const putPiece = (diagram: Diagram, square: Square, piece: Piece): Setup =>
  view.putPiece(board(), diagram, square, piece);

/** A setup with a square emptied. */
export const removePiece = (diagram: Diagram, square: Square): Setup => view.removePiece(board(), diagram, square);

/** Where the piece on a square can step or capture, whoever's turn it is and with no thought for kings. */
export const pieceTargets = (diagram: Diagram, from: Square): Square[] => targets.pieceTargets(board(), diagram, from);

/** Checks a setup, or any value that should be a position, as strictly as `parseFen` checks its text. */
export const toPosition = (diagram: Diagram): Either<PositionError, Position> =>
  checkSetup(board(), diagram, 'invalid-position');
