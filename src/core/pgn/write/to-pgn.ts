import { aBoolean, anArray } from '../../input/fields.js';
import { checkOptions } from '../../input/options.js';
import { aLanguage, type SanOptions } from '../../notation/languages.js';
import { readResult } from '../tags.js';
import { asCommentText } from '../text.js';
import { checkOutline, isBare, type PgnGame, type PgnNode, ROOT } from '../tree.js';
import type { VariantOptions } from '../variant-tag.js';
import { writeAnnotations } from './annotations.js';
import { writeTags } from './tags.js';
import { translated } from './translate.js';
import { wrap } from './wrap.js';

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
type Previous = 'move' | 'annotation' | 'opening parenthesis' | 'closing parenthesis';

const OPTIONS = {
  tags: aBoolean,
  annotations: aBoolean,
  variations: aBoolean,
  language: aLanguage,
  figurines: aBoolean,
  variants: anArray,
};

const numberOf = (ply: number): string => ` ${Math.floor(ply / 2)}${ply % 2 === 1 ? '...' : '.'} `;
/** Made once, since nearly every move in a file needs one. */
const NUMBERS = /* @__PURE__ */ Array.from({ length: 400 }, (_, ply) => numberOf(ply));

/** Every word is written with a space before it, which is left out after an opening parenthesis. */
class MoveWriter {
  text = '';
  private previous: Previous = 'annotation';

  constructor(private readonly hasAnnotations: boolean) {}

  move(node: PgnNode, ply: number): void {
    const { previous } = this;
    const introduction = this.hasAnnotations && node.commentBefore && asCommentText(node.commentBefore);
    let lead = ply % 2 === 1 && previous === 'move' && !introduction ? ' ' : (NUMBERS[ply] ?? numberOf(ply));
    // Except at the start of a variation or after one, only an empty comment can mark where an introduction starts.
    if (introduction) lead = `${previous.endsWith('parenthesis') ? '' : ' {}'} {${introduction}}${lead}`;
    if (previous === 'opening parenthesis') lead = ` (${lead.slice(1)}`;
    this.text = this.text + lead + node.san;
    this.previous = 'move';
    this.annotate(node);
  }

  annotate(node: PgnNode): void {
    const annotations = this.hasAnnotations && !isBare(node) && writeAnnotations(node);
    if (!annotations) return;
    this.text += annotations;
    this.previous = 'annotation';
  }

  openVariation(): void {
    this.previous = 'opening parenthesis';
  }

  closeVariation(): void {
    this.text += ')';
    this.previous = 'closing parenthesis';
  }
}

/** It keeps a stack of its own, since variations may nest deeper than calls can. */
const writeMoves = ({ nodes, start }: PgnGame, { annotations = true, variations = true }: WriteOptions): string => {
  const out = new MoveWriter(annotations);
  const forks: Fork[] = [];
  let parent = nodes[ROOT]!;
  let ply = start ? start.fullmoves * 2 + (start.turn === 'white' ? 0 : 1) : 2;
  out.annotate(parent);
  for (;;) {
    let branch = 1;
    if (parent.children.length > 0) out.move(nodes[parent.children[0]!]!, ply);
    else {
      const fork = forks.pop();
      if (!fork) return out.text;
      ({ parent, ply } = fork);
      branch = fork.branch + 1;
      out.closeVariation();
    }
    if (variations && branch < parent.children.length) {
      forks.push({ parent, ply, branch });
      out.openVariation();
      out.move(nodes[parent.children[branch]!]!, ply);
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
  const result = readResult(game.tags.Result ?? '*') ?? '*';
  const movetext = `${writeMoves(written, options)} ${result}`.slice(1);
  return `${options.tags === false ? '' : writeTags(game.tags, result)}${wrap(movetext)}\n`;
};
