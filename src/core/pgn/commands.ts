import { SPACE, ZERO } from './ascii.js';
import { detach, tidy } from './text.js';
import { append, type Evaluation, type OpenNode, type ShapeColor } from './tree.js';

const COLORS: Readonly<Record<string, ShapeColor>> = { G: 'green', R: 'red', Y: 'yellow', B: 'blue' };
const COMMAND = /\[%\w+(?:\s[^[\]]*)?\]/g;
const ARROW = /^([GRYB])([A-Z]?[a-z]\d\d?)([A-Z]?[a-z]\d\d?)$/;
const HIGHLIGHT = /^([GRYB])([A-Z]?[a-z]\d\d?)$/;

export const isShapeColor = (value: unknown): value is ShapeColor => Object.values<unknown>(COLORS).includes(value);

/** The value of one to six digits, or NaN. Nearly every move of an online game has numbers, and `Number` is slow. */
const whole = (text: string, from: number, to: number): number => {
  let value = to > from && to - from <= 6 ? 0 : Number.NaN;
  for (let at = from; at < to; at++) {
    const digit = text.charCodeAt(at) - ZERO;
    value = digit >= 0 && digit <= 9 ? value * 10 + digit : Number.NaN;
  }
  return value;
};

const MILLION = 1e6;

/** A decimal number, in millionths, or NaN. */
const millionths = (text: string, from: number, to: number): number => {
  let point = from;
  while (point < to && text[point] !== '.') point++;
  let fraction = point < to ? whole(text, point + 1, to) : 0;
  for (let places = to - point - 1; places < 6; places++) fraction *= 10;
  return whole(text, from, point) * MILLION + fraction;
};

/** `1:05:00` or `0:00:07.3` */
const readDuration = (text: string): number | null => {
  const first = text.indexOf(':');
  const second = text.indexOf(':', first + 1);
  const minutes = whole(text, first + 1, second);
  const milliseconds = Math.round(millionths(text, second + 1, text.length) / 1000);
  const duration = (whole(text, 0, first) * 60 + minutes) * 60_000 + milliseconds;
  return minutes < 60 && milliseconds < 60_000 && duration >= 0 ? duration : null;
};

/** `-0.35`, `#-3` or `-#3`, with or without a depth after a comma. */
const readEvaluation = (text: string): Evaluation | null => {
  const comma = text.indexOf(',');
  const end = comma < 0 ? text.length : comma;
  const depth = comma < 0 ? null : whole(text, comma + 1, text.length);
  let at = text[0] === '#' ? 1 : 0;
  const sign = text[at] === '-' ? -1 : 1;
  if (text[at] === '-' || text[at] === '+') at++;
  if (at === 1 && text[0] !== '#' && text[1] === '#') at++;
  const isMate = text[0] === '#' || at === 2;
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const score = sign * (isMate ? whole(text, at, end) : millionths(text, at, end)) + 0;
  if (Number.isNaN(score + (depth ?? 0))) return null;
  if (isMate) return { pawns: null, mate: score, depth };
  // A whole number with a depth is ChessBase's form, in centipawns.
  return { pawns: score / (depth !== null && !text.includes('.') ? 100 * MILLION : MILLION), mate: null, depth };
};

const readShapes = (node: OpenNode, text: string, pattern: RegExp): boolean => {
  const matches = text.split(',').map((item) => pattern.exec(item.trim()));
  if (!matches.every((match) => match !== null)) return false;
  for (const [, letter, from, to = from] of matches) {
    node.shapes = append(node.shapes, { color: COLORS[letter!]!, from: from!, to: to! });
  }
  return true;
};

/** False for a command that is unknown, malformed, or the second of its kind. */
const readKnownCommand = (node: OpenNode, name: string, value: string): boolean => {
  if (name === 'clk' && node.clock === null) {
    node.clock = readDuration(value);
    return node.clock !== null;
  }
  if (name === 'eval' && node.evaluation === null) {
    node.evaluation = readEvaluation(value);
    return node.evaluation !== null;
  }
  if (name === 'emt' && node.elapsed === null) {
    node.elapsed = readDuration(value);
    return node.elapsed !== null;
  }
  return (name === 'cal' || name === 'csl') && readShapes(node, value, name === 'cal' ? ARROW : HIGHLIGHT);
};

/** Moves a comment's commands onto the node, and returns the text that is left. */
export const takeCommands = (node: OpenNode, comment: string): string => {
  let text = '';
  let end = 0;
  for (COMMAND.lastIndex = 0; comment.length - end > 3 && COMMAND.test(comment); end = COMMAND.lastIndex) {
    const close = COMMAND.lastIndex - 1;
    let open = close;
    while (comment[open] !== '[') open--;
    let space = open + 2;
    while (space < close && isNameCharacter(comment.charCodeAt(space))) space++;
    const name = comment.slice(open + 2, space);
    const value = comment.slice(space + 1, close).trim();
    if (!readKnownCommand(node, name, value)) {
      node.commands = append(node.commands, { name: detach(name), value: detach(asCommandValue(value)) });
    }
    if (hasText(comment, end, open)) text += `${comment.slice(end, open)} `;
  }
  if (hasText(comment, end, comment.length)) text += comment.slice(end);
  return text && asCommentText(text);
};

/** Only a name's own characters and white space can follow `[%` in a command. */
const isNameCharacter = (code: number): boolean => code > SPACE && code < 128;

const hasText = (comment: string, from: number, to: number): boolean =>
  to - from > 1 || (to > from && comment[from] !== ' ');

/** PGN cannot escape a brace that would end the comment. */
const withoutBraces = (text: string): string => (text.includes('}') ? text.replaceAll('}', ')') : text);

/** Text as it can stand in a comment, and be read back as the same text. */
export const asCommentText = (text: string): string => {
  const plain = withoutBraces(tidy(text));
  return plain.includes('[%') ? plain.replace(COMMAND, (command) => `[ ${command.slice(1)}`) : plain;
};

export const asCommandValue = (value: string): string => tidy(value).replaceAll('[', '(').replace(/[\]}]/g, ')');
