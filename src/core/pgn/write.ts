import { asCommentText, commentAfter } from './commands.js';
import { readResult } from './result.js';
import { ROSTER, writeTagPair } from './tag-pair.js';
import { type PgnGame, type PgnNode, ROOT } from './tree.js';

export interface WriteOptions {
  /** False writes the movetext alone. Default: true. */
  readonly tags?: boolean;
  /** False leaves out comments, commands and NAGs. Default: true. */
  readonly annotations?: boolean;
  /** False writes the main line alone. Default: true. */
  readonly variations?: boolean;
}

/** PGN 8.2.1 */
const LINE_WIDTH = 79;

/** Other programs take a line that starts with `%` for an escape, and one that starts with `[` for a tag. */
const canBreakAt = (text: string, space: number): boolean =>
  text[space + 1] !== '%' && (text[space + 1] !== '[' || text[space + 2] === '%');

/** The last space that may end the line, or failing that the first one past it. -1 if there is none. */
const breakFor = (text: string, lineStart: number): number => {
  for (let at = lineStart + LINE_WIDTH; at > lineStart; at--) if (text[at] === ' ' && canBreakAt(text, at)) return at;
  let space = text.indexOf(' ', lineStart + LINE_WIDTH);
  while (space >= 0 && !canBreakAt(text, space)) space = text.indexOf(' ', space + 1);
  return space;
};

const wrap = (text: string): string => {
  let wrapped = '';
  let lineStart = 0;
  while (text.length - lineStart > LINE_WIDTH) {
    const space = breakFor(text, lineStart);
    if (space < 0) break;
    wrapped += `${text.slice(lineStart, space)}\n`;
    lineStart = space + 1;
  }
  return `${wrapped + text.slice(lineStart)}\n`;
};

const writeTags = ({ tags }: PgnGame, result: string): string => {
  let text = '';
  for (const name of ROSTER) {
    text += writeTagPair(name, name === 'Result' ? result : (tags[name] ?? (name === 'Date' ? '????.??.??' : '?')));
  }
  for (const name of Object.keys(tags)) {
    if (name === 'FEN') text += writeTagPair('SetUp', '1');
    if (!ROSTER.includes(name) && (name !== 'SetUp' || tags.FEN === undefined)) text += writeTagPair(name, tags[name]!);
  }
  return `${text}\n`;
};

/** What follows a move, each part with a space after it. */
const writeAnnotations = (node: PgnNode): string => {
  let text = '';
  for (const nag of node.nags) text += `$${nag} `;
  const comment = commentAfter(node);
  return comment ? `${text}{${comment}} ` : text;
};

const writeMoves = ({ nodes, start }: PgnGame, { annotations = true, variations = true }: WriteOptions): string => {
  let text = annotations ? writeAnnotations(nodes[ROOT]!) : '';
  /** The nodes whose variations are being written, each with the index of the one that is open. */
  const forks: { readonly node: PgnNode; readonly ply: number; readonly branch: number }[] = [];
  let parent = nodes[ROOT]!;
  let branch = 0;
  let ply = start ? start.fullmoves * 2 + (start.turn === 'white' ? 0 : 1) : 2;
  let numbered = true;
  let afterParenthesis = false;
  for (;;) {
    let branchesWritten = branch + 1;
    if (parent.children.length > 0) {
      const node = nodes[parent.children[branch]!]!;
      const before = annotations && node.commentBefore ? asCommentText(node.commentBefore) : '';
      // Straight after a move, only an empty comment can mark where the next move's introduction starts.
      if (before) text += `${afterParenthesis ? '' : '{} '}{${before}} `;
      if (ply % 2 === 0) text += `${ply / 2}. `;
      else if (numbered || before) text += `${(ply - 1) / 2}... `;
      const after = annotations ? writeAnnotations(node) : '';
      text += `${node.san} ${after}`;
      numbered = after !== '';
      afterParenthesis = false;
      if (branch > 0 || !variations || parent.children.length === 1) {
        parent = node;
        branch = 0;
        ply++;
        continue;
      }
    } else {
      const fork = forks.pop();
      if (!fork) return text;
      text += '\0) ';
      ({ node: parent, ply } = fork);
      branchesWritten = fork.branch + 1;
    }
    numbered = afterParenthesis = true;
    if (branchesWritten < parent.children.length) {
      branch = branchesWritten;
      forks.push({ node: parent, ply, branch });
      text += '(';
    } else {
      parent = nodes[parent.children[0]!]!;
      branch = 0;
      ply++;
    }
  }
};

/**
 * Writes a game in PGN's export format. Join games with `'\n'` to make a file.
 *
 * @example toPgn(parsePgn('e4 e5 (c5!)')[0], { tags: false }) // '1. e4 e5 (1... c5 $1) *\n'
 */
export const toPgn = (game: PgnGame, options: WriteOptions = {}): string => {
  const result = readResult(game.tags.Result ?? '*') ?? '*';
  return (
    (options.tags === false ? '' : writeTags(game, result)) +
    wrap(writeMoves(game, options).replaceAll(' \0', '') + result)
  );
};
