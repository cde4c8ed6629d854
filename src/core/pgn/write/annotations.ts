import { CLOSE_BRACE, CLOSE_BRACKET, COLON, DOLLAR, MINUS, OPEN_BRACE, PERIOD, SPACE } from '../read/ascii.js';
import { asCommandValue, asCommentText } from '../text.js';
import { type Annotations, type Evaluation, NONE, type Shape } from '../tree.js';
import type { TextBuffer } from './text-buffer.js';

// Like everything in movetext, each part is written with a space after it.

/** As many as fit on a line of their own. */
const SHAPES_PER_COMMAND = 12;

const closeCommand = (out: TextBuffer): void => {
  out.byte(CLOSE_BRACKET);
  out.byte(SPACE);
};

const writeDuration = (out: TextBuffer, opening: string, duration: number): void => {
  const milliseconds = Math.max(0, Math.round(duration));
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  out.text(opening);
  out.number(hours);
  out.byte(COLON);
  out.twoDigits(minutes - hours * 60);
  out.byte(COLON);
  out.twoDigits(seconds - minutes * 60);
  if (milliseconds > seconds * 1000) out.text(`${(milliseconds - seconds * 1000) / 1000}`.slice(1));
  closeCommand(out);
};

/** Always with a decimal point, since a whole number with a depth would be read as centipawns. */
const writePawns = (out: TextBuffer, pawns: number): void => {
  const size = Math.abs(pawns);
  const centipawns = Math.round(size * 100);
  if (pawns < 0) out.byte(MINUS);
  if (centipawns / 100 === size) {
    const whole = Math.floor(centipawns / 100);
    out.number(whole);
    out.byte(PERIOD);
    out.twoDigits(centipawns - whole * 100);
  } else out.text(size.toFixed(6).replace(/0{1,3}$/, ''));
};

const writeEvaluation = (out: TextBuffer, { pawns, mate, depth }: Evaluation): void => {
  out.text('[%eval ');
  if (pawns === null) out.text(`#${mate}`);
  else writePawns(out, pawns);
  if (depth !== null) out.text(`,${depth}`);
  closeCommand(out);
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

/** A quick test for the commonest node. It may miss one that was revived from JSON, which only costs time. */
export const isBare = (node: Annotations): boolean =>
  node.comment === null &&
  node.clock === null &&
  node.nags === NONE &&
  node.evaluation === null &&
  node.elapsed === null &&
  node.shapes === NONE &&
  node.commands === NONE;

/** Writes a move's NAGs, commands and comment. False if it has none. */
export const writeAnnotations = (out: TextBuffer, node: Annotations): boolean => {
  const { nags, evaluation, clock, elapsed, shapes, commands, comment } = node;
  const start = out.length;
  for (let index = 0; index < nags.length; index++) {
    out.reserve(100);
    out.byte(DOLLAR);
    out.number(nags[index]!);
    out.byte(SPACE);
  }
  const brace = out.length;
  out.byte(OPEN_BRACE);
  if (evaluation !== null) writeEvaluation(out, evaluation);
  if (clock !== null) writeDuration(out, '[%clk ', clock);
  if (elapsed !== null) writeDuration(out, '[%emt ', elapsed);
  if (shapes.length > 0) writeShapes(out, shapes);
  if (commands.length > 0) for (const { name, value } of commands) writeCommand(out, name, value);
  const text = comment && asCommentText(comment);
  if (text) out.text(text);
  // With no text, the last byte is a command's space or the opening brace, and neither is wanted.
  else out.length--;
  if (out.length > brace) {
    out.byte(CLOSE_BRACE);
    out.byte(SPACE);
  }
  return out.length > start;
};
