import {
  asCommandValue,
  asCommentText,
  detach,
  isAt,
  OPEN_BRACKET,
  PERCENT,
  QUOTED_BRACKETS,
  SPACE,
  tidy,
} from '../text.js';
import { append, type OpenNode, SHAPE_COLORS } from '../tree.js';
import { ValueReader } from './command-values.js';

const COMMAND = /* @__PURE__ */ new RegExp(`\\[%\\w+(?:\\s[^[\\]]*?(?:${QUOTED_BRACKETS}[^[\\]]*?){0,99})?\\]`, 'g');
const ARROW = /^([GRYB])([A-Z]?[a-z]\d\d?)([A-Z]?[a-z]\d\d?)$/;
const HIGHLIGHT = /^([GRYB])([A-Z]?[a-z]\d\d?)$/;

const readShapes = (node: OpenNode, text: string, pattern: RegExp): boolean => {
  const matches = text.split(',').map((item) => pattern.exec(item.trim()));
  if (!matches.every((match) => match !== null)) return false;
  for (const [, letter, from, to = from] of matches) {
    node.shapes = append(node.shapes, { color: SHAPE_COLORS[letter!]!, from: from!, to: to! });
  }
  return true;
};

/** Takes a time or an evaluation from its name on, and returns the offset past it. 0 if it is malformed, or a second. */
const takeNumber = (node: OpenNode, text: string, at: number): number => {
  const isEvaluation = node.evaluation === null && isAt(text, at, 'eval ');
  const reader = new ValueReader(text, at + (isEvaluation ? 'eval ' : 'clk ').length);
  if (isEvaluation) {
    node.evaluation = reader.evaluation();
    return node.evaluation === null ? 0 : reader.at;
  }
  const isClock = node.clock === null && isAt(text, at, 'clk ');
  const duration = isClock || (node.elapsed === null && isAt(text, at, 'emt ')) ? reader.duration(!isClock) : null;
  if (duration === null) return 0;
  if (isClock) node.clock = duration;
  else node.elapsed = duration;
  return reader.at;
};

/** Takes any command, and returns the space that stands in for it. */
const takeCommand = (node: OpenNode, command: string): string => {
  const body = tidy(command.slice(2, -1));
  const [name] = body.split(' ', 1) as [string];
  const value = asCommandValue(body.slice(name.length));
  const isTaken =
    name === 'cal' || name === 'csl'
      ? readShapes(node, value, name === 'cal' ? ARROW : HIGHLIGHT)
      : takeNumber(node, `${name} ${value}]`, 0) > 0;
  if (!isTaken) node.commands = append(node.commands, { name: detach(name), value: detach(value) });
  return ' ';
};

/** Moves the commands of the comment from `from` up to `to` onto the node, and returns the text that is left. */
export const takeCommands = (
  node: OpenNode,
  source: string,
  from: number,
  to: number,
  isDoubleSpaced = false,
): string => {
  let at = from;
  // Most comments of online games are times and evaluations, and nothing else.
  while (at < to) {
    const code = source.charCodeAt(at);
    const opensCommand = code === OPEN_BRACKET && source.charCodeAt(at + 1) === PERCENT;
    const next = code === SPACE ? at + 1 : opensCommand ? takeNumber(node, source, at + 2) : 0;
    if (next === 0) break;
    at = next;
  }
  if (at >= to) return '';
  let end = to;
  while (source.charCodeAt(end - 1) === SPACE) end--;
  const rest = source.slice(at, end);
  return asCommentText(
    rest.includes('[%') ? rest.replace(COMMAND, (command) => takeCommand(node, command)) : rest,
    isDoubleSpaced,
  );
};
