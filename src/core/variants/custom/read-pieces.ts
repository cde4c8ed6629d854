import type { VariantDefinition } from '../../board/definition.js';
import { fileName } from '../../board/geometry.js';
import { aBoolean, anObject, aWholeNumber, type Expectation, oneOf } from '../../input/fields.js';
import { quote } from '../../values/errors.js';
import type { Movement, Offset, PieceDefinition, Region } from '../../values/pieces.js';
import { readBetza } from './betza.js';
import {
  compact,
  optional,
  read,
  readList,
  readObject,
  readOptional,
  readSpan,
  readText,
  refuse,
} from './read-definition.js';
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

export const aFileOf = ({ files }: BoardShape): Expectation<string> =>
  oneOf(...Array.from({ length: files }, (_, file) => fileName(file)));

function readRegion(field: string, value: unknown, board: BoardShape): Region {
  const { files, ranks } = readObject(field, value, ['files', 'ranks']);
  return compact<Region>({
    files: optional(files, () => readSpan(`${field}.files`, files, aFileOf(board))),
    ranks: optional(ranks, () => readSpan(`${field}.ranks`, ranks, aWholeNumber(1, board.ranks))),
  });
}

function readMovement(field: string, value: unknown, board: BoardShape, pieceRegion: Region | undefined): Movement {
  const given = readObject(field, value, ['step', 'range', 'only', 'directions', 'hop', 'blockable', 'region']);
  // In the order of the standard pieces' fields, since pieces are recognised by their JSON.
  const movement = compact<Movement>({
    step: readStep(`${field}.step`, given.step, board),
    // JSON writes Infinity as null.
    range: given.range === null ? Infinity : readOptional(`${field}.range`, given.range, aWholeNumber(1)),
    directions: readOptional(`${field}.directions`, given.directions, oneOf('all', 'forward', 'exact')),
    only: readOptional(`${field}.only`, given.only, oneOf('move', 'capture')),
    hop: readOptional(`${field}.hop`, given.hop, oneOf('cannon', 'grasshopper')),
    blockable: readOptional(`${field}.blockable`, given.blockable, aBoolean),
    region: optional(given.region, (region) => readRegion(`${field}.region`, region, board)) ?? pieceRegion,
  });
  if (movement.hop && (movement.range ?? 1) === 1) refuse(`${field}.hop`, 'needs a range of 2 or more');
  if (movement.hop && movement.blockable) refuse(`${field}.hop`, 'cannot be combined with blockable');
  return movement;
}

function readMoves(field: string, value: unknown, board: BoardShape, region: Region | undefined): readonly Movement[] {
  const readItem = (at: string, item: unknown): Movement[] =>
    (typeof item === 'string' ? readBetza(at, item) : [item]).map((move) => readMovement(at, move, board, region));
  const moves =
    typeof value === 'string' ? readItem(field, value) : readList(field, value, [0, MAX_MOVEMENTS], readItem).flat();
  if (moves.length > MAX_MOVEMENTS) refuse(field, `has ${moves.length} steps, and the limit is ${MAX_MOVEMENTS}`);
  return Object.freeze(moves);
}

function readPiece(field: string, piece: unknown, board: BoardShape): PieceDefinition {
  const { name, moves, region, value } = readObject(field, piece, ['name', 'moves', 'region', 'value']);
  const pieceRegion = optional(region, () => readRegion(`${field}.region`, region, board));
  return compact<PieceDefinition>({
    name: readText(`${field}.name`, name),
    moves: readMoves(`${field}.moves`, moves, board, pieceRegion),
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
