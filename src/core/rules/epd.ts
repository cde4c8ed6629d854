import { type Either, left, right } from '#either';
import { anObject, readOptions } from '../input/fields.js';
import { checkArgument, checkOptionNames, orThrow } from '../input/options.js';
import { type FenError, type InvalidInput, invalid, type MoveError, quote } from '../values/errors.js';
import type { Move, MoveInput } from '../values/move.js';
import type { Position, Standard, Variant } from '../values/position.js';
import { checkRules, type Rules } from './rules.js';
import { parseFen, parseSan, play, toFen, toSan } from './standard-chess.js';

// Extended Position Description (PGN 16.2): a position, and then operations such as `bm Qg6; id "WAC.001";`.

/** A bare number is a number, and anything else a string. An operation with no operand is null, and one with several a list. */
export type EpdValue = string | number | null | readonly (string | number)[];

interface Operations<AMove> {
  /** The best moves, and the moves to avoid. */
  readonly bm?: readonly AMove[];
  readonly am?: readonly AMove[];
  /** The move to play, and the one that is predicted. */
  readonly sm?: AMove;
  readonly pm?: AMove;
  /** A line of play. */
  readonly pv?: readonly AMove[];
  readonly id?: string;
  /** Moves to mate, an evaluation in centipawns, and the depth that was searched. */
  readonly dm?: number;
  readonly ce?: number;
  readonly acd?: number;
  readonly [opcode: string]: EpdValue | AMove | readonly AMove[] | undefined;
}

export type EpdOperations<V extends Variant = Standard> = Operations<Move<V>>;

export interface Epd<V extends Variant = Standard> {
  readonly position: Position<V>;
  readonly operations: EpdOperations<V>;
}

export interface EpdOptions<V extends Variant = Standard> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
}

type EpdError = FenError | MoveError | InvalidInput<'invalid-options'>;
type Notation<V extends Variant> = Pick<Rules<V>, 'parseFen' | 'toFen' | 'parseSan' | 'toSan' | 'play'>;

const EPD_OPTIONS = ['rules'];
const MAX_EPD_LENGTH = 100_000;
/** Four fields, and any numbers after them: many files keep FEN's counters. */
const POSITION = /^(?:[^\s;]+(?![^\s;])\s*){0,4}(?:[\d+]+(?![^\s;])\s*)*/;
const TOKEN = /;|"(?:[^"\\]|\\.)*"|“[^“”]*”|[^\s;]+/gs;
const OPCODE = /^[A-Za-z]\w*$/;
const MOVES = /^(?:bm|am|pv|sm|pm)$/;
const ONE_MOVE = /^[sp]m$/;
const TEXT = /^(?:id|eco|nic|[cv]\d)$/;
const COUNT = /^(?:acd|acn|acs|ce|dm|rc|hmvc|fmvn)$/;
/** Longer ones, such as the counts of deep perfts, stay strings rather than lose digits. */
const NUMBER = /^[+-]?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;

function notationOf<V extends Variant>(options: EpdOptions<V>): Notation<V> {
  if (options.rules === undefined) return { parseFen, toFen, parseSan, toSan, play } as unknown as Notation<V>;
  checkRules(options.rules);
  return options.rules;
}

const refuse = (field: string, fault: string): Either<FenError, never> =>
  left(invalid('invalid-fen', field, `EPD ${fault}`));

const isQuoted = (token: string): boolean => /^["“]/.test(token);

const unquoted = (token: string): string => (isQuoted(token) ? token.slice(1, -1).replace(/\\(["\\])/g, '$1') : token);

/** Each opcode's operands, as they were written. */
function splitOperations(text: string): Either<FenError, Map<string, string[]>> {
  const operations = new Map<string, string[]>();
  let operands: string[] | null = null;
  for (const token of text.match(TOKEN) ?? []) {
    if (token === ';') operands = null;
    else if (isQuoted(token) && !/^(?:"(?:[^"\\]|\\.)*"|“.*”)$/s.test(token)) {
      return refuse('operations', `string ${quote(token)} lacks its closing quote`);
    } else if (operands) operands.push(token);
    else if (!OPCODE.test(token)) return refuse('operations', `has ${quote(token)} where an opcode should be`);
    else if (operations.has(token)) return refuse(token, `has the operation ${token} twice`);
    else {
      operands = [];
      operations.set(token, operands);
    }
  }
  return right(operations);
}

/** Converts each move of an operation. Those of `pv` follow one another, and all others start from the position. */
function mapMoves<V extends Variant, Given extends MoveInput<V>, Result>(
  { play }: Notation<V>,
  start: Position<V>,
  opcode: string,
  moves: readonly Given[],
  convert: (position: Position<V>, move: Given) => Either<MoveError, Result>,
): Either<MoveError, Result[]> {
  const results: Result[] = [];
  let position = start;
  for (const move of moves) {
    const result = convert(position, move);
    if (result._tag === 'Left') return left({ ...result.left, message: `EPD ${opcode}: ${result.left.message}` });
    results.push(result.right);
    if (opcode === 'pv') position = orThrow(play(position, move));
  }
  return right(results);
}

function readOperands<V extends Variant>(
  notation: Notation<V>,
  position: Position<V>,
  opcode: string,
  operands: readonly string[],
): Either<EpdError, EpdOperations<V>[string]> {
  const text = operands.map(unquoted).join(' ');
  if (TEXT.test(opcode)) {
    // Joining these would hide the next operation, or garble a string with quotes inside.
    const stray = isQuoted(operands[0] ?? '') && operands.find((token) => !isQuoted(token));
    return stray
      ? refuse(opcode, `${opcode} has ${quote(stray)} after its string: a ; or a \\ is missing`)
      : right(text);
  }
  if (COUNT.test(opcode)) {
    return /^[+-]?\d+$/.test(text)
      ? right(+text + 0)
      : refuse(opcode, `${opcode} must be a whole number, not ${quote(text)}`);
  }
  if (!MOVES.test(opcode)) {
    const values = operands.map((token) => (NUMBER.test(token) ? +token + 0 : unquoted(token)));
    return right(values.length > 1 ? values : (values[0] ?? null));
  }
  // Engines number their lines, and people put commas between moves.
  const sans = text.replace(/(?<!\S)\d+\.+/g, '').match(/[^\s,]+/g) ?? [];
  const isSingle = ONE_MOVE.test(opcode);
  if (isSingle && sans.length !== 1) return refuse(opcode, `${opcode} must be one move, not ${quote(text)}`);
  const moves = mapMoves(notation, position, opcode, sans, notation.parseSan);
  return isSingle && moves._tag === 'Right' ? right(moves.right[0]) : moves;
}

/**
 * Reads one line of EPD, and checks its moves. `hmvc` and `fmvn` become the position's counters.
 *
 * @example unwrap(parseEpd('4k3/8/8/8/8/8/4P3/4K3 w - - bm Kd2; id "A";')).operations.bm // [{ from: 'e1', to: 'd2' }]
 */
export function parseEpd<V extends Variant = Standard>(
  text: string,
  options: EpdOptions<V> = {},
): Either<EpdError, Epd<V>> {
  // A number passes, since `lines.map(parseEpd)` gives an index.
  const given = readOptions(typeof options === 'number' ? {} : options, EPD_OPTIONS);
  if (given._tag === 'Left') return given;
  const notation = notationOf(options);
  if (typeof text !== 'string') return refuse('epd', `must be a string, not ${quote(text)}`);
  if (text.length > MAX_EPD_LENGTH) return refuse('epd', `is longer than ${MAX_EPD_LENGTH} characters`);
  const line = text.trim();
  if (/[\r\n]/.test(line)) return refuse('epd', 'is read one line at a time: split the text into lines first');
  if (/^[#%]/.test(line)) return refuse('epd', `line is a comment: ${quote(line)}`);
  const [fen] = POSITION.exec(line)!;
  const parsed = notation.parseFen(fen);
  if (parsed._tag === 'Left') return parsed;
  const written = splitOperations(line.slice(fen.length));
  if (written._tag === 'Left') return written;

  const values: Record<string, EpdOperations<V>[string]> = {};
  for (const [typed, operands] of written.right) {
    // Suites of mates write `bm #3` for what the standard calls `dm 3`.
    const isMate = typed === 'bm' && /^#-?\d+$/.test(`${operands}`);
    const opcode = isMate ? 'dm' : typed;
    const value = readOperands(notation, parsed.right, opcode, isMate ? [operands[0]!.slice(1)] : operands);
    if (value._tag === 'Left') return value;
    values[opcode] = value.right;
  }
  const { hmvc: halfmoves = parsed.right.halfmoves, fmvn: fullmoves = parsed.right.fullmoves, ...operations } = values;
  if (!/^\d{1,9}$/.test(`${halfmoves}`))
    return refuse('hmvc', `hmvc must be a number of 1 to 9 digits, not ${halfmoves}`);
  if (!/^\d{1,9}$/.test(`${fullmoves}`))
    return refuse('fmvn', `fmvn must be a number of 1 to 9 digits, not ${fullmoves}`);
  const counted = { ...parsed.right, halfmoves: halfmoves as number, fullmoves: Math.max(1, fullmoves as number) };
  return right({ position: counted, operations });
}

function writeOperand(opcode: string, value: unknown): string {
  // EPD has no exponents.
  if (Number.isFinite(value) && !`${value}`.includes('e')) return `${value}`;
  if (typeof value !== 'string' || COUNT.test(opcode)) throw new TypeError(`EPD ${opcode} cannot be ${quote(value)}`);
  return `"${value.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}"`;
}

/**
 * Writes one line of EPD, with its operations in ASCII order. Counters other than 0 and 1 are written as `hmvc` and `fmvn`.
 * An illegal move, or a value that EPD cannot hold, throws a `TypeError`.
 *
 * @example toEpd(initialPosition, { bm: ['e2e4'] }) // 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm e4;'
 */
export function toEpd<V extends Variant = Standard>(
  position: Position<V>,
  operations: Operations<MoveInput<NoInfer<V>>> = {},
  options: EpdOptions<V> = {},
): string {
  checkOptionNames(options, EPD_OPTIONS);
  const notation = notationOf(options);
  const fields = notation.toFen(position).replace(/ \d+ \d+(?= |$)/, '');
  checkArgument('operations', operations, anObject);
  const { halfmoves, fullmoves } = position;
  const all: Record<string, unknown> = {
    ...((halfmoves !== 0 || fullmoves !== 1) && { hmvc: halfmoves, fmvn: fullmoves }),
    ...operations,
  };
  const write = (opcode: string): string => {
    if (!OPCODE.test(opcode))
      throw new TypeError(`An EPD opcode is one word that starts with a letter, not ${quote(opcode)}`);
    const values = all[opcode] === null ? [] : [all[opcode]].flat();
    const operands = MOVES.test(opcode)
      ? orThrow(
          mapMoves(notation, position, opcode, values as MoveInput<V>[], (from, move) => notation.toSan(from, move)),
        )
      : values.map((value) => writeOperand(opcode, value));
    return ` ${[opcode, ...operands].join(' ')};`;
  };
  const opcodes = Object.keys(all).filter((opcode) => all[opcode] !== undefined);
  const line = fields + opcodes.sort().map(write).join('');
  // The reader knows what a count and a single move may be.
  if (Object.keys(operations).some((opcode) => COUNT.test(opcode) || ONE_MOVE.test(opcode)))
    orThrow(parseEpd(line, options));
  return line;
}
