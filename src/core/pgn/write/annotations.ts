import { asCommandValue, asCommentText, COLON, DOLLAR, MINUS, OPEN_BRACE, PERIOD, SPACE } from '../text.js';
import type { Annotations, Evaluation, Shape } from '../tree.js';
import { digitsAfter, put, putNumber, type Snippet, snippet } from './bytes.js';
import { characterSet, type TextBuffer } from './text-buffer.js';

// Like everything in movetext, each part is written with a space after it.

/** As many as fit on a line of their own. */
const SHAPES_PER_COMMAND = 12;

const PLAIN_COMMENT = /* @__PURE__ */ characterSet(/[^%}\p{Cc}]/u);
const OPEN_COMMAND = /* @__PURE__ */ snippet('[%');
const CLOSE_COMMAND = /* @__PURE__ */ snippet('] ');
const CLOSE_COMMENT = /* @__PURE__ */ snippet('} ');
const CLOCK = /* @__PURE__ */ snippet('clk ');
const ELAPSED = /* @__PURE__ */ snippet('emt ');
const EVALUATION = /* @__PURE__ */ snippet('eval');

const writeDuration = (out: TextBuffer, name: Snippet, duration: number): void => {
  const milliseconds = Math.max(0, Math.round(duration));
  const hours = Math.floor(milliseconds / 3_600_000);
  const rest = (milliseconds - hours * 3_600_000) | 0;
  const seconds = (rest / 1000) | 0;
  const thousandths = rest - seconds * 1000;
  const { view } = out;
  let at = put(view, out.length, OPEN_COMMAND);
  at = put(view, at, name);
  at = putNumber(view, at, hours);
  at = put(view, at, digitsAfter(COLON, (seconds / 60) | 0));
  at = put(view, at, digitsAfter(COLON, seconds % 60));
  if (thousandths > 0) {
    at = put(view, at, digitsAfter(PERIOD, (thousandths / 10) | 0));
    if (thousandths % 10 > 0) at = putNumber(view, at, thousandths % 10);
    else if (thousandths % 100 === 0) at--;
  }
  out.length = put(view, at, CLOSE_COMMAND);
};

/** Pawns always have a decimal point, since a whole number with a depth would be read as centipawns. */
const writeEvaluation = (out: TextBuffer, { pawns, mate, depth }: Evaluation): void => {
  const { view } = out;
  let at = put(view, out.length, OPEN_COMMAND);
  at = put(view, at, EVALUATION);
  at = put(view, at, SPACE);
  const size = Math.abs(pawns ?? 0);
  const centipawns = (size * 100 + 0.5) | 0;
  if (pawns !== null && centipawns / 100 === size) {
    if (pawns < 0) at = put(view, at, MINUS);
    at = putNumber(view, at, (centipawns / 100) | 0);
    out.length = put(view, at, digitsAfter(PERIOD, centipawns % 100));
  } else {
    out.length = at;
    out.text(pawns === null ? `#${mate}` : pawns.toFixed(6).replace(/0{1,3}$/, ''));
  }
  if (depth !== null) out.text(`,${depth}`);
  out.put(CLOSE_COMMAND);
};

const writeCommand = (out: TextBuffer, name: string, value: string): void => {
  const plain = asCommandValue(value);
  out.text(`[%${name.replace(/\W/g, '_') || '_'}${plain && ` ${plain}`}] `);
};

const writeShapes = (out: TextBuffer, shapes: readonly Shape[]): void => {
  const groups: { name: string; items: string[] }[] = [];
  for (const { color, from, to } of shapes) {
    const name = from === to ? 'csl' : 'cal';
    const item = color[0]!.toUpperCase() + (from === to ? from : from + to);
    const last = groups.at(-1);
    if (last?.name === name && last.items.length < SHAPES_PER_COMMAND) last.items.push(item);
    else groups.push({ name, items: [item] });
  }
  for (const { name, items } of groups) writeCommand(out, name, items.join(','));
};

/** False if nothing is left of it. */
const writeComment = (out: TextBuffer, comment: string): boolean => {
  const start = out.length;
  if (!out.tryWords(comment, PLAIN_COMMENT)) out.paragraphs(asCommentText(comment));
  return out.length > start;
};

/** Writes a move's NAGs, commands and comment. False if it has none. */
export const writeAnnotations = (out: TextBuffer, node: Annotations): boolean => {
  const { nags, evaluation, clock, elapsed, shapes, commands, comment } = node;
  const start = out.length;
  for (let index = 0; index < nags.length; index++) {
    out.reserve();
    out.byte(DOLLAR);
    out.length = putNumber(out.view, out.length, nags[index]!);
    out.byte(SPACE);
  }
  const brace = out.length;
  out.byte(OPEN_BRACE);
  if (evaluation !== null) writeEvaluation(out, evaluation);
  if (clock !== null) writeDuration(out, CLOCK, clock);
  if (elapsed !== null) writeDuration(out, ELAPSED, elapsed);
  if (shapes.length > 0) writeShapes(out, shapes);
  if (commands.length > 0) for (const { name, value } of commands) writeCommand(out, name, value);
  // With no text, the last byte is a command's space or the opening brace, and neither is wanted.
  if (!comment || !writeComment(out, comment)) out.length--;
  if (out.length > brace) out.put(CLOSE_COMMENT);
  return out.length > start;
};
