import { type Board, lazyBoard } from '../board/board.js';
import type { VariantDefinition } from '../board/definition.js';
import { legalMoves, perft } from '../board/generator/legal-moves.js';
import { checkSetup } from '../board/position/check-setup.js';
import { boardRows, findPieces, pieceAt, putPiece, removePiece, squareColor } from '../board/position/squares.js';
import { parseSan, parseUci, toSan } from '../notation/move-text.js';
import { parseFen, parseSetup } from '../notation/parse-fen.js';
import { toAscii, toFen } from '../notation/write-diagram.js';
import { unwrap } from '../values/errors.js';
import { deepFreeze } from '../values/immutable.js';
import { toUci } from '../values/move.js';
import type { Diagram, Position, Setup, Variant } from '../values/position.js';
import { isUnwinnable, outcome, status } from './outcome.js';
import { describeMove, needsPromotion, play } from './play.js';
import type { Rules } from './rules.js';
import { attackers, checkers, pins, xrays } from './tactics.js';
import { legalTargets, pieceTargets, premoveTargets } from './targets.js';

function emptySetup<V extends Variant>(board: Board<V>): Setup<V> {
  const { files, ranks, levels } = board.geometry;
  return unwrap(
    parseSetup(
      board,
      Array(ranks * levels)
        .fill(files)
        .join('/'),
    ),
  );
}

/** Binds the rules to a definition that is known to be sound. Nothing is compiled until they are first used. */
export function createRules<V extends Variant>(definition: VariantDefinition): Rules<V> {
  const board = lazyBoard<V>(definition);
  let start: Position<V> | undefined;
  let squares: readonly V['square'][] | undefined;
  return {
    name: definition.name,
    definition: deepFreeze(definition),
    get squares() {
      squares ??= Object.freeze([...board().geometry.names]);
      return squares;
    },
    get initialPosition() {
      start ??= deepFreeze(unwrap(parseFen(board(), definition.start)));
      return start;
    },
    get emptySetup() {
      return emptySetup(board());
    },

    parseFen: (text) => parseFen(board(), text),
    toFen: (diagram, options) => toFen(board(), diagram, options),
    parseSan: (position, text, options) => parseSan(board(), position, text, options),
    toSan: (position, move, options) => toSan(board(), position, move, options),
    parseUci: (position, text) => parseUci(board(), position, text),
    toUci,

    legalMoves: (position, from) => legalMoves(board(), position, from),
    play: (position, move) => play(board(), position, move),
    describeMove: (position, move) => describeMove(board(), position, move),
    perft: (position, depth) => perft(board(), position, depth),
    status: (position) => status(board(), position),
    outcome: (position) => outcome(board(), position),
    isUnwinnable: (position, color, options) => isUnwinnable(board(), position, color, options),

    isSquare: (value): value is V['square'] => board().geometry.squareByName.has(value),
    pieceAt: (diagram, square) => pieceAt(board(), diagram, square),
    findPieces: (diagram, piece) => findPieces(board(), diagram, piece),
    squareColor: (square) => squareColor(board(), square),
    boardRows: (diagram, options) => boardRows(board(), diagram, options),
    toAscii: (diagram, options) => toAscii(board(), diagram, options),
    legalTargets: (position) => legalTargets(board(), position),
    needsPromotion: (position, move) => needsPromotion(board(), position, move),
    premoveTargets: (position, from) => premoveTargets(board(), position, from),
    attackers: (diagram, square, color) => attackers(board(), diagram, square, color),
    xrays: (diagram, square, color) => xrays(board(), diagram, square, color),
    checkers: (position) => checkers(board(), position),
    pins: (position, color) => pins(board(), position, color),

    parseSetup: (text) => parseSetup(board(), text),
    putPiece: (diagram, square, piece) => putPiece(board(), diagram, square, piece),
    removePiece: (diagram, square) => removePiece(board(), diagram, square),
    pieceTargets: (diagram, from) => pieceTargets(board(), diagram, from),
    toPosition: (diagram: Diagram<V>) => checkSetup(board(), diagram, 'invalid-position'),
  };
}
