import { asCommandValue, asCommentText, detach, tidy } from '../text.js';
import { append, type OpenNode, SHAPE_COLORS } from '../tree.js';
import { CLOSE_BRACKET, SPACE } from './ascii.js';
import { find, readDuration, readEvaluation } from './command-values.js';

const COMMAND = /\[%\w+(?:\s[^[\]]*)?\]/g;
const ARROW = /^([GRYB])([A-Z]?[a-z]\d\d?)([A-Z]?[a-z]\d\d?)$/;
const HIGHLIGHT = /^([GRYB])([A-Z]?[a-z]\d\d?)$/;
const USUAL_NAMES = ['clk', 'eval', 'emt'];
const LONGEST_USUAL_VALUE = 32;

const readShapes = (node: OpenNode, text: string, pattern: RegExp): boolean => {
  const matches = text.split(',').map((item) => pattern.exec(item.trim()));
  if (!matches.every((match) => match !== null)) return false;
  for (const [, letter, from, to = from] of matches) {
    node.shapes = append(node.shapes, { color: SHAPE_COLORS[letter!]!, from: from!, to: to! });
  }
  return true;
};

/** False for a command that is unknown, malformed, or the second of its kind. */
const readKnownCommand = (node: OpenNode, name: string, text: string, from: number, to: number): boolean => {
  if (name === 'clk' && node.clock === null) {
    node.clock = readDuration(text, from, to);
    return node.clock !== null;
  }
  if (name === 'eval' && node.evaluation === null) {
    node.evaluation = readEvaluation(text, from, to);
    return node.evaluation !== null;
  }
  if (name === 'emt' && node.elapsed === null) {
    node.elapsed = readDuration(text, from, to);
    return node.elapsed !== null;
  }
  return (
    (name === 'cal' || name === 'csl') && readShapes(node, text.slice(from, to), name === 'cal' ? ARROW : HIGHLIGHT)
  );
};

/** Takes any command, and returns the space that stands in for it. */
const takeCommand = (node: OpenNode, command: string): string => {
  const body = tidy(command.slice(2, -1));
  const [name] = body.split(' ', 1) as [string];
  const value = asCommandValue(body.slice(name.length));
  if (!readKnownCommand(node, name, value, 0, value.length)) {
    node.commands = append(node.commands, { name: detach(name), value: detach(value) });
  }
  return ' ';
};

/** Takes a clock or an evaluation as programs write them, and returns the offset past it; or 0. */
const takeUsualCommand = (node: OpenNode, comment: string, open: number): number => {
  for (const name of USUAL_NAMES) {
    const space = open + 2 + name.length;
    if (!isAt(comment, name, open + 2) || comment.charCodeAt(space) !== SPACE) continue;
    const close = find(comment, CLOSE_BRACKET, space, Math.min(space + LONGEST_USUAL_VALUE, comment.length));
    return comment.charCodeAt(close) === CLOSE_BRACKET && readKnownCommand(node, name, comment, space + 1, close)
      ? close + 1
      : 0;
  }
  return 0;
};

const isAt = (text: string, part: string, offset: number): boolean => {
  for (let index = 0; index < part.length; index++) {
    if (text.charCodeAt(offset + index) !== part.charCodeAt(index)) return false;
  }
  return true;
};

/** Moves a comment's commands onto the node, and returns the text that is left. */
export const takeCommands = (node: OpenNode, comment: string): string => {
  let end = 0;
  // Most comments of online games are those commands and nothing else.
  for (let at = 0; at < comment.length; at = end) {
    if (comment.charCodeAt(at) === SPACE) end++;
    else if (isAt(comment, '[%', at)) end = takeUsualCommand(node, comment, at) || at;
    if (end === at) break;
  }
  if (end === comment.length) return '';
  const rest = comment.slice(end);
  return asCommentText(rest.includes('[%') ? rest.replace(COMMAND, (command) => takeCommand(node, command)) : rest);
};
