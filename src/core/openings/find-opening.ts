import { createBoard } from '../board/board.js';
import { makeMove, unmakeMove } from '../board/make-move.js';
import { loadPosition } from '../board/position/load.js';
import { readPosition } from '../board/position/read-position.js';
import { findMove } from '../notation/move-request.js';
import { standardDefinition } from '../rules/standard.js';
import { initialPosition } from '../rules/standard-chess.js';
import { misfit, quote } from '../values/errors.js';
import { type Position, positionKey, type Variant } from '../values/position.js';
import { OPENING_LIST } from './opening-list.js';

export interface Opening {
  /** Its code in the Encyclopaedia of Chess Openings, from `A00` to `E99`. */
  readonly eco: string;
  readonly name: string;
  /** The usual way to reach it, in SAN. */
  readonly moves: readonly string[];
}

type Line = readonly { readonly position: Position<Variant> }[];

let openings: ReadonlyMap<string, Opening> | undefined;

const indexOpenings = (): ReadonlyMap<string, Opening> => {
  const index = new Map<string, Opening>();
  const board = createBoard(standardDefinition);
  loadPosition(board, initialPosition);
  const moves: string[] = [];
  for (const row of OPENING_LIST.split('\n')) {
    const [eco, name, shared, added] = row.split('|') as [string, string, string, string];
    for (; moves.length > Number(shared); moves.pop()) unmakeMove(board);
    for (const san of added.split(' ')) {
      makeMove(board, findMove(board, san));
      moves.push(san);
    }
    index.set(positionKey(readPosition(board)), Object.freeze({ eco, name, moves: Object.freeze([...moves]) }));
  }
  return index;
};

const openingAt = (position: Position<Variant>): Opening | null => {
  if (typeof position?.board !== 'string')
    throw new TypeError(`Not a position, a game or a line: ${misfit(position, 'position')}`);
  if (position.variant !== initialPosition.variant) return null;
  openings ??= indexOpenings();
  return openings.get(positionKey(position)) ?? null;
};

const lastOpeningOf = (line: Line): Opening | null => {
  if (!Array.isArray(line)) throw new TypeError(`Not a game: its history is ${quote(line)}`);
  const ply = line.findLast((one) => openingAt(one?.position));
  return ply ? openingAt(ply.position) : null;
};

/**
 * The opening that a position is, by whatever moves it was reached. For a `Game`, or a line from `mainline` or
 * `lineTo`, it is the last named position on the way. Null if there is none, and in other variants.
 *
 * @example findOpening(unwrap(play(initialPosition, 'c4')))?.name // 'English Opening'
 */
export const findOpening = (
  subject: Position<Variant> | Line | { readonly start: Position<Variant>; readonly history: Line },
): Opening | null => {
  if (Array.isArray(subject)) return lastOpeningOf(subject);
  if ('nodes' in Object(subject)) throw new TypeError('A PGN game has many lines: pass its mainline');
  const { start, history } = Object(subject) as { start: Position<Variant>; history?: Line };
  return history ? (lastOpeningOf(history) ?? openingAt(start)) : openingAt(subject as Position<Variant>);
};
