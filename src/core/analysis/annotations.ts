import { isFields, mustBe } from '../input/fields.js';
import { isNag } from '../pgn/nags.js';
import {
  type Annotations,
  type CommentCommand,
  type Evaluation,
  NONE,
  SHAPE_COLORS,
  type Shape,
  type ShapeColor,
} from '../pgn/tree.js';

/** Each reader gives a copy of its own, or undefined for a value that PGN could not hold. */
type Reader<A> = (value: unknown) => A | undefined;

const SQUARE = /^[A-Z]?[a-z]\d\d?$/;

const isBelow = (value: unknown, limit: number): value is number =>
  typeof value === 'number' && Math.abs(value) < limit;
const isWholeBelow = (value: unknown, limit: number): value is number =>
  Number.isInteger(value) && isBelow(value, limit);
const isShapeColor = (value: unknown): value is ShapeColor => Object.values<unknown>(SHAPE_COLORS).includes(value);
const isSquare = (value: unknown): value is string => typeof value === 'string' && SQUARE.test(value);

const listOf =
  <A>(read: Reader<A>): Reader<readonly A[]> =>
  (value) => {
    if (!Array.isArray(value)) return undefined;
    if (value.length === 0) return NONE;
    const items = Array.from(value, read);
    return items.includes(undefined) ? undefined : ([...new Set(items)] as A[]);
  };

const readText: Reader<string | null> = (value) =>
  typeof value === 'string' || value === null ? value || null : undefined;

const readDuration: Reader<number | null> = (value) =>
  value === null ? null : isBelow(value, 3.6e12) && value >= 0 ? Math.round(value) + 0 : undefined;

const readEvaluation: Reader<Evaluation | null> = (value) => {
  if (!isFields(value)) return value === null ? null : undefined;
  const { pawns = null, mate = null, depth = null } = value;
  if (depth !== null && !(isWholeBelow(depth, 1e4) && depth >= 0)) return undefined;
  if (mate === null && isBelow(pawns, 1e6)) return { pawns: pawns + 0, mate, depth };
  return pawns === null && isWholeBelow(mate, 1e6) ? { pawns, mate: mate + 0, depth } : undefined;
};

const readShape: Reader<Shape> = (value) => {
  const { color, from, to } = isFields(value) ? value : ({} as Record<string, unknown>);
  return isShapeColor(color) && isSquare(from) && isSquare(to) ? { color, from, to } : undefined;
};

const readCommand: Reader<CommentCommand> = (command) => {
  const { name, value } = isFields(command) ? command : ({} as Record<string, unknown>);
  return typeof name === 'string' && /^\w+$/.test(name) && typeof value === 'string' ? { name, value } : undefined;
};

const TEXT = ['a string or null', readText] as const;
const DURATION = ['a number of milliseconds or null', readDuration] as const;

const FIELDS: { readonly [Field in keyof Annotations]: readonly [expected: string, Reader<Annotations[Field]>] } = {
  nags: ['a list of whole numbers from 0 to 255', /* @__PURE__ */ listOf((nag) => (isNag(nag) ? nag : undefined))],
  comment: TEXT,
  commentBefore: TEXT,
  clock: DURATION,
  elapsed: DURATION,
  evaluation: ['{ pawns } or { mate }, with or without a depth, or null', readEvaluation],
  shapes: ['a list of { color, from, to }, in green, red, yellow or blue', /* @__PURE__ */ listOf(readShape)],
  commands: ['a list of { name, value }, with one word as each name', /* @__PURE__ */ listOf(readCommand)],
};

/** Copies onto a node the annotations that `source` has. Returns what is wrong with them, if anything is. */
export const copyAnnotations = (
  node: Annotations,
  source: Partial<Record<keyof Annotations, unknown>>,
): string | null => {
  for (const name in FIELDS) {
    const field = name as keyof Annotations;
    const given = source[field];
    if (given === undefined || given === node[field]) continue;
    const [expected, read] = FIELDS[field];
    const value = read(given);
    if (value === undefined) return mustBe(field, expected, given);
    (node as Record<keyof Annotations, unknown>)[field] = value;
  }
  return null;
};
