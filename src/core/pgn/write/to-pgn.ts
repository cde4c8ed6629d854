import { aBoolean, anArray } from '../../input/fields.js';
import { checkOptions } from '../../input/options.js';
import { aLanguage, type SanOptions } from '../../notation/languages.js';
import { readResult } from '../tags.js';
import { asCommentText, NEWLINE, OPEN_PARENTHESIS, SPACE } from '../text.js';
import { checkOutline, isBare, type PgnGame, type PgnNode, ROOT } from '../tree.js';
import type { VariantOptions } from '../variant-tag.js';
import { writeAnnotations } from './annotations.js';
import { put, putNumber, snippet } from './bytes.js';
import { writeTags } from './tags.js';
import { TextBuffer } from './text-buffer.js';
import { translated } from './translate.js';

export interface WriteOptions extends SanOptions, VariantOptions {
  /** False writes the movetext alone. Default: true. */
  readonly tags?: boolean | undefined;
  /** False leaves out comments, commands and NAGs. Default: true. */
  readonly annotations?: boolean | undefined;
  /** False writes the main line alone. Default: true. */
  readonly variations?: boolean | undefined;
}

/** A node whose variations are being written. Plies are counted so that White's move n is ply 2n. */
interface Fork {
  readonly parent: PgnNode;
  readonly ply: number;
  /** The index of the child whose variation is open. */
  readonly branch: number;
}

/** What was written last. Black's move needs its number after anything but a move. */
type Previous = 'move' | 'annotation' | 'parenthesis';

const OPTIONS = {
  tags: aBoolean,
  annotations: aBoolean,
  variations: aBoolean,
  language: aLanguage,
  figurines: aBoolean,
  variants: anArray,
};

const WHITE_DOT = /* @__PURE__ */ snippet('. ');
const BLACK_DOTS = /* @__PURE__ */ snippet('... ');
const CLOSE_VARIATION = /* @__PURE__ */ snippet(') ');

const writeMove = (out: TextBuffer, node: PgnNode, ply: number, previous: Previous, annotations: boolean): Previous => {
  const introduction = annotations && node.commentBefore && asCommentText(node.commentBefore);
  // Straight after a move, only an empty comment can mark where the next move's introduction starts.
  if (introduction) out.paragraphs(`${previous === 'parenthesis' ? '' : '{} '}{${introduction}} `);
  const isBlack = ply % 2 === 1;
  if (!isBlack || introduction || previous !== 'move') {
    const { view } = out;
    out.length = put(view, putNumber(view, out.length, Math.floor(ply / 2)), isBlack ? BLACK_DOTS : WHITE_DOT);
  }
  out.text(node.san);
  out.byte(SPACE);
  return annotations && !isBare(node) && writeAnnotations(out, node) ? 'annotation' : 'move';
};

/** It keeps a stack of its own, since variations may nest deeper than calls can. */
const writeMoves = (out: TextBuffer, { nodes, start }: PgnGame, options: WriteOptions): void => {
  const { annotations = true, variations = true } = options;
  const forks: Fork[] = [];
  let parent = nodes[ROOT]!;
  let ply = start ? start.fullmoves * 2 + (start.turn === 'white' ? 0 : 1) : 2;
  let previous: Previous = 'annotation';
  if (annotations) writeAnnotations(out, parent);
  for (;;) {
    let branch = 1;
    if (parent.children.length > 0) previous = writeMove(out, nodes[parent.children[0]!]!, ply, previous, annotations);
    else {
      const fork = forks.pop();
      if (!fork) return;
      ({ parent, ply } = fork);
      branch = fork.branch + 1;
      out.reserve();
      out.length--;
      out.put(CLOSE_VARIATION);
      previous = 'parenthesis';
    }
    if (variations && branch < parent.children.length) {
      forks.push({ parent, ply, branch });
      out.byte(OPEN_PARENTHESIS);
      previous = writeMove(out, nodes[parent.children[branch]!]!, ply, 'parenthesis', annotations);
    } else branch = 0;
    parent = nodes[parent.children[branch]!]!;
    ply++;
  }
};

/** A game that could not be set up has no start either, but it has a problem to say so. */
const hasOnlyTagsRead = ({ start, nodes, problems }: PgnGame): boolean =>
  start === null &&
  nodes.length === 1 &&
  !nodes[ROOT]!.comment &&
  problems.every(({ kind }) => kind === 'pgn-syntax' || kind === 'pgn-move');

/** Kept between calls. A call that throws, or that a getter re-enters, leaves the next one to make its own. */
let spareBuffer: TextBuffer | null = null;

/**
 * Writes a game in PGN's export format. Join games with `'\n'` to make a file.
 *
 * @example toPgn(parsePgn('e4 e5 (c5!)')[0], { tags: false }) // '1. e4 e5 (1... c5 $1) *\n'
 */
export const toPgn = (game: PgnGame, options: WriteOptions = {}): string => {
  checkOutline(game);
  checkOptions(options, OPTIONS);
  if (hasOnlyTagsRead(game))
    throw new TypeError('Only the tags of this game were read: read it without tagsOnly or checkOnly to write it');
  const written = options.language || options.figurines ? translated(game, options) : game;
  const out = spareBuffer ?? new TextBuffer();
  spareBuffer = null;
  const result = readResult(game.tags.Result ?? '*') ?? '*';
  if (options.tags !== false) writeTags(out, game.tags, result);
  const movetext = out.length;
  writeMoves(out, written, options);
  out.text(result);
  out.wrap(movetext);
  out.byte(NEWLINE);
  const text = out.take();
  if (!out.isOversized) spareBuffer = out;
  return text;
};
