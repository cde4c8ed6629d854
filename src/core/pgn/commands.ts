import { detach, tidy } from './text.js';
import { type Annotations, append, type Evaluation, type OpenNode, type Shape, type ShapeColor } from './tree.js';

const COLORS: Readonly<Record<string, ShapeColor>> = { G: 'green', R: 'red', Y: 'yellow', B: 'blue' };
const COMMAND = /\[%(\w+)(?:\s([^[\]]*))?\]/g;
const DURATION = /^(\d{1,6}):([0-5]?\d):([0-5]?\d(?:\.\d{1,3})?)$/;
const EVALUATION = /^(?:([+-]?\d{1,6}(?:\.\d{1,6})?)|([+-]?#|#[+-])(\d{1,6}))(?:,(\d{1,4}))?$/;
const ARROW = /^([GRYB])([A-Z]?[a-z]\d\d?)([A-Z]?[a-z]\d\d?)$/;
const HIGHLIGHT = /^([GRYB])([A-Z]?[a-z]\d\d?)$/;
/** As many as fit on a line of their own. */
const SHAPES_PER_COMMAND = 12;

export const isShapeColor = (value: unknown): value is ShapeColor => Object.values<unknown>(COLORS).includes(value);

const readDuration = (text: string): number | null => {
  const parts = DURATION.exec(text);
  return parts && (Number(parts[1]) * 3600 + Number(parts[2]) * 60) * 1000 + Math.round(Number(parts[3]) * 1000);
};

const readEvaluation = (text: string): Evaluation | null => {
  const parts = EVALUATION.exec(text);
  if (!parts) return null;
  const score = parts[1];
  const depth = parts[4] === undefined ? null : Number(parts[4]);
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (score === undefined)
    return { pawns: null, mate: (parts[2]!.includes('-') ? -1 : 1) * Number(parts[3]) + 0, depth };
  // A whole number with a depth is ChessBase's form, in centipawns.
  return { pawns: Number(score) / (depth !== null && !score.includes('.') ? 100 : 1) + 0, mate: null, depth };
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
  if (name === 'cal' || name === 'csl') return readShapes(node, value, name === 'cal' ? ARROW : HIGHLIGHT);
  if (name === 'clk' && node.clock === null) {
    node.clock = readDuration(value);
    return node.clock !== null;
  }
  if (name === 'emt' && node.elapsed === null) {
    node.elapsed = readDuration(value);
    return node.elapsed !== null;
  }
  if (name === 'eval' && node.evaluation === null) {
    node.evaluation = readEvaluation(value);
    return node.evaluation !== null;
  }
  return false;
};

/** Moves a comment's commands onto the node, and returns the text that is left. */
export const takeCommands = (node: OpenNode, comment: string): string => {
  let text = '';
  let end = 0;
  COMMAND.lastIndex = 0;
  for (let match = COMMAND.exec(comment); match; match = COMMAND.exec(comment)) {
    const name = match[1]!;
    const value = match[2]?.trim() ?? '';
    if (!readKnownCommand(node, name, value)) {
      node.commands = append(node.commands, { name: detach(name), value: detach(tidy(withoutBraces(value))) });
    }
    if (match.index > end) text += `${comment.slice(end, match.index)} `;
    end = COMMAND.lastIndex;
  }
  return asCommentText(end === 0 ? comment : text + comment.slice(end));
};

/** PGN cannot escape a brace that would end the comment. */
const withoutBraces = (text: string): string => (text.includes('}') ? text.replaceAll('}', ')') : text);

/** Text as it can stand in a comment, and be read back as the same text. */
export const asCommentText = (text: string): string => {
  const plain = withoutBraces(tidy(text));
  return plain.includes('[%') ? plain.replace(COMMAND, (command) => `[ ${command.slice(1)}`) : plain;
};

const twoDigits = (value: number): string => (value < 10 ? `0${value}` : `${value}`);

const writeDuration = (duration: number): string => {
  const milliseconds = Math.round(duration);
  const seconds = Math.floor(milliseconds / 1000);
  const fraction = milliseconds % 1000 === 0 ? '' : `${(milliseconds % 1000) / 1000}`.slice(1);
  return `${Math.floor(seconds / 3600)}:${twoDigits(Math.floor(seconds / 60) % 60)}:${twoDigits(seconds % 60)}${fraction}`;
};

const writeEvaluation = ({ pawns, mate, depth }: Evaluation): string => {
  const score = pawns === null ? `#${mate}` : `${Math.round(pawns * 1e6) / 1e6}`;
  return `${score}${pawns === null || score.includes('.') ? '' : '.0'}${depth === null ? '' : `,${depth}`}`;
};

const writeShapes = (shapes: readonly Shape[]): string[] => {
  const groups: { name: string; items: string[] }[] = [];
  for (const { color, from, to } of shapes) {
    const name = from === to ? 'csl' : 'cal';
    const item = color[0]!.toUpperCase() + (from === to ? from : from + to);
    const last = groups.at(-1);
    if (last?.name === name && last.items.length < SHAPES_PER_COMMAND) last.items.push(item);
    else groups.push({ name, items: [item] });
  }
  return groups.map(({ name, items }) => writeCommand(name, items.join(',')));
};

const writeCommand = (name: string, value: string): string => {
  const plain = tidy(withoutBraces(value)).replaceAll('[', '(').replaceAll(']', ')');
  return `[%${name.replace(/\W/g, '_') || '_'}${plain && ` ${plain}`}]`;
};

/** All that goes between the braces after a move: its commands, then its text. */
export const commentAfter = ({ evaluation, clock, elapsed, shapes, commands, comment }: Annotations): string => {
  const parts: string[] = [];
  if (evaluation !== null) parts.push(`[%eval ${writeEvaluation(evaluation)}]`);
  if (clock !== null) parts.push(`[%clk ${writeDuration(clock)}]`);
  if (elapsed !== null) parts.push(`[%emt ${writeDuration(elapsed)}]`);
  for (const command of writeShapes(shapes)) parts.push(command);
  for (const { name, value } of commands) parts.push(writeCommand(name, value));
  const text = asCommentText(comment ?? '');
  if (text) parts.push(text);
  return parts.join(' ');
};
