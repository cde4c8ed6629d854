import type { VariantDefinition } from '../../board/definition.js';
import { anObject, aWholeNumber, oneOf } from '../../input/fields.js';
import { quote } from '../../values/errors.js';
import type { Movement, Offset, PieceDefinition } from '../../values/pieces.js';
import { compact, read, readList, readObject, readOptional, readText, refuse } from './read-definition.js';
import type { BoardShape } from './spec.js';

// A move holds a square in eight bits, and a side's castling rights are a bit for each file in sixteen.
const MAX_SIDE = 16;
const MAX_SQUARES = 256;
const MAX_MOVEMENTS = 32;
const MAX_VALUE = 10_000;

export function readBoard(value: unknown): BoardShape {
  const board = readObject('board', value, ['files', 'ranks', 'levels']);
  const files = read('board.files', board.files, aWholeNumber(1, MAX_SIDE));
  const ranks = read('board.ranks', board.ranks, aWholeNumber(2, MAX_SIDE));
  const levels = readOptional('board.levels', board.levels, aWholeNumber(1, MAX_SIDE)) ?? 1;
  const size = files * ranks * levels;
  if (size > MAX_SQUARES) refuse('board', `has ${size} squares, and the limit is ${MAX_SQUARES}`);
  return Object.freeze(levels > 1 ? { files, ranks, levels } : { files, ranks });
}

function readStep(field: string, value: unknown, board: BoardShape): Offset {
  const step = readList(field, value, [2, 3], (at, length) =>
    read(at, length, aWholeNumber(1 - MAX_SIDE, MAX_SIDE - 1)),
  );
  if (step.every((length) => length === 0)) refuse(field, 'goes nowhere');
  if (step[2] && !board.levels) refuse(field, 'changes level, but the board has only one');
  return step as Offset;
}

function readMovement(field: string, value: unknown, board: BoardShape): Movement {
  const { step, range, only, directions } = readObject(field, value, ['step', 'range', 'only', 'directions']);
  // In the order of the standard pieces' fields, since pieces are recognised by their JSON.
  return compact<Movement>({
    step: readStep(`${field}.step`, step, board),
    range: readOptional(`${field}.range`, range, aWholeNumber(1)),
    directions: readOptional(`${field}.directions`, directions, oneOf('all', 'forward', 'exact')),
    only: readOptional(`${field}.only`, only, oneOf('move', 'capture')),
  });
}

function readPiece(field: string, piece: unknown, board: BoardShape): PieceDefinition {
  const { name, moves, value } = readObject(field, piece, ['name', 'moves', 'value']);
  return compact<PieceDefinition>({
    name: readText(`${field}.name`, name),
    moves: readList(`${field}.moves`, moves, [0, MAX_MOVEMENTS], (at, move) => readMovement(at, move, board)),
    value: readOptional(`${field}.value`, value, aWholeNumber(0, MAX_VALUE)),
  });
}

export function readPieces(value: unknown, board: BoardShape): VariantDefinition['pieces'] {
  const pieces = Object.entries(read('pieces', value, anObject)).map(([letter, piece]) => {
    if (!/^[a-z]$/.test(letter)) refuse('pieces', `must be keyed by the letters a to z, not ${quote(letter)}`);
    return [letter, readPiece(`pieces.${letter}`, piece, board)] as const;
  });
  if (pieces.length === 0) refuse('pieces', 'is empty');
  return Object.freeze(Object.fromEntries(pieces));
}
