import { asCommandValue, asCommentText, joinText } from '../text.js';
import type { Annotations, Evaluation, Shape } from '../tree.js';

/** As many as fit on a line of their own. */
const SHAPES_PER_COMMAND = 12;

const twoDigitsAfter = (separator: string): string[] =>
  Array.from({ length: 100 }, (_, number) => separator + `${number}`.padStart(2, '0'));
const SIXTIETHS = /* @__PURE__ */ twoDigitsAfter(':');
const HUNDREDTHS = /* @__PURE__ */ twoDigitsAfter('.');

const durationText = (duration: number): string => {
  const milliseconds = Math.max(0, Math.round(duration));
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const thousandths = milliseconds % 1000;
  const fraction = thousandths > 0 ? `${thousandths / 1000}`.slice(1) : '';
  return `${Math.floor(minutes / 60)}${SIXTIETHS[minutes % 60]}${SIXTIETHS[seconds % 60]}${fraction}`;
};

/** They always have a decimal point, since a whole number with a depth would be read as centipawns. */
const pawnsText = (pawns: number): string => {
  const centipawns = Math.round(Math.abs(pawns) * 100);
  if (centipawns / 100 !== Math.abs(pawns)) return pawns.toFixed(6).replace(/0{1,3}$/, '');
  return `${pawns < 0 ? '-' : ''}${Math.floor(centipawns / 100)}${HUNDREDTHS[centipawns % 100]}`;
};

const evaluationText = ({ pawns, mate, depth }: Evaluation): string =>
  (pawns === null ? `#${mate}` : pawnsText(pawns)) + (depth === null ? '' : `,${depth}`);

const commandText = (name: string, value: string): string => {
  const plain = asCommandValue(value);
  return `[%${name.replace(/\W/g, '_') || '_'}${plain && ` ${plain}`}]`;
};

const shapesText = (shapes: readonly Shape[]): string => {
  const groups: { name: string; items: string[] }[] = [];
  for (const { color, from, to } of shapes) {
    const name = from === to ? 'csl' : 'cal';
    const item = color[0]!.toUpperCase() + (from === to ? from : from + to);
    const last = groups.at(-1);
    if (last?.name === name && last.items.length < SHAPES_PER_COMMAND) last.items.push(item);
    else groups.push({ name, items: [item] });
  }
  return groups.map(({ name, items }) => commandText(name, items.join(','))).join(' ');
};

/** What stands between the braces after a move: its commands, and then its comment. */
export const writeComment = ({ evaluation, clock, elapsed, shapes, commands, comment }: Annotations): string | null => {
  let text = evaluation === null ? null : `[%eval ${evaluationText(evaluation)}]`;
  if (clock !== null) text = joinText(text, `[%clk ${durationText(clock)}]`);
  if (elapsed !== null) text = joinText(text, `[%emt ${durationText(elapsed)}]`);
  if (shapes.length > 0) text = joinText(text, shapesText(shapes));
  if (commands.length > 0) text = joinText(text, commands.map(({ name, value }) => commandText(name, value)).join(' '));
  return comment ? joinText(text, asCommentText(comment)) : text;
};

/** A move's NAGs and its comment in braces, each with a space before it. */
export const writeAnnotations = (node: Annotations): string => {
  const nags = node.nags.length > 0 ? ` $${node.nags.join(' $')}` : '';
  const comment = writeComment(node);
  return comment ? `${nags} {${comment}}` : nags;
};
