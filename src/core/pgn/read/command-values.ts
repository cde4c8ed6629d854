import type { Evaluation } from '../tree.js';
import { COLON, COMMA, HASH, MINUS, PERIOD, PLUS, ZERO } from './ascii.js';

// Nearly every move of an online game has a clock or an evaluation, so they are read in place, from `from` up to `to`.

const MILLION = 1e6;

/** The offset of a character, or `to`. */
export const find = (text: string, code: number, from: number, to: number): number => {
  let at = from;
  while (at < to && text.charCodeAt(at) !== code) at++;
  return at;
};

/** The value of one to six digits, or -1. */
const whole = (text: string, from: number, to: number): number => {
  if (to <= from || to - from > 6) return -1;
  let value = 0;
  for (let at = from; at < to; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    value = value * 10 + digit;
  }
  return value;
};

/** A decimal number in millionths, or -1. */
const millionths = (text: string, from: number, to: number): number => {
  const point = find(text, PERIOD, from, to);
  const units = whole(text, from, point);
  let fraction = point < to ? whole(text, point + 1, to) : 0;
  if (units < 0 || fraction < 0) return -1;
  for (let places = to - point - 1; fraction > 0 && places < 6; places++) fraction *= 10;
  return units * MILLION + fraction;
};

/** `1:05:00` or `0:00:07.3`, in milliseconds. */
export const readDuration = (text: string, from: number, to: number): number | null => {
  const first = find(text, COLON, from, to);
  const second = find(text, COLON, first + 1, to);
  const hours = whole(text, from, first);
  const minutes = whole(text, first + 1, second);
  const microseconds = millionths(text, second + 1, to);
  if (hours < 0 || minutes < 0 || minutes >= 60 || microseconds < 0 || microseconds >= 60 * MILLION) return null;
  return (hours * 60 + minutes) * 60_000 + Math.floor(microseconds / 1000);
};

/** `-0.35`, `#-3` or `-#3`, with or without a depth after a comma. */
export const readEvaluation = (text: string, from: number, to: number): Evaluation | null => {
  const end = find(text, COMMA, from, to);
  const depth = end < to ? whole(text, end + 1, to) : null;
  let isMate = text.charCodeAt(from) === HASH;
  let at = isMate ? from + 1 : from;
  const sign = text.charCodeAt(at);
  if (sign === MINUS || sign === PLUS) at++;
  if (!isMate && text.charCodeAt(at) === HASH) {
    isMate = true;
    at++;
  }
  const size = isMate ? whole(text, at, end) : millionths(text, at, end);
  if (size < 0 || depth === -1) return null;
  // Unlike negation, subtraction never gives -0, which JSON cannot hold.
  const score = sign === MINUS ? 0 - size : size;
  if (isMate) return { pawns: null, mate: score, depth };
  // A whole number with a depth is ChessBase's form, in centipawns.
  const isCentipawns = depth !== null && find(text, PERIOD, at, end) === end;
  return { pawns: score / (isCentipawns ? 100 * MILLION : MILLION), mate: null, depth };
};
