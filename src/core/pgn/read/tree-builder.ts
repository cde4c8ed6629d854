import { asCommentText, detach, joinText, tidy } from '../text.js';
import { append, newNode, type OpenNode, ROOT } from '../tree.js';
import { takeCommands } from './commands.js';
import type { Header } from './header.js';
import type { Comment } from './lexer.js';

/** Grows a tree in the order in which PGN tells it, and decides which move each comment belongs to. */
export class TreeBuilder {
  readonly nodes: OpenNode[] = [newNode('', null)];
  /** The last move of the line being read, or the move that it branches from. */
  private id = ROOT;
  private node = this.nodes[ROOT]!;
  /** For each open variation, the move that it replaces. */
  private readonly replaced: number[] = [];
  /** False in a variation that has no move yet. */
  private hasMove = true;
  /** Whether a comment now introduces the next move, rather than following the last. */
  private introducing = false;
  /** Holds what is said before a move, until the move arrives. */
  private next: OpenNode | null = null;

  constructor(private readonly header: Pick<Header, 'isSpaced'>) {}

  addMove(san: string): void {
    const node = this.next ?? newNode(san, this.id);
    node.san = san;
    node.parent = this.id;
    this.id = this.nodes.length;
    this.node.children = append(this.node.children, this.id);
    this.nodes.push(node);
    this.node = node;
    this.next = null;
    this.hasMove = true;
    this.introducing = false;
  }

  addNag(nag: number): void {
    const node = this.hasMove ? this.node : this.upcoming();
    if (!node.nags.includes(nag)) node.nags = append(node.nags, nag);
  }

  addComment({ source, commentStart, commentEnd }: Comment): void {
    if (commentStart === commentEnd) this.introducing = true;
    else {
      const node = this.hasMove ? this.node : this.upcoming();
      this.addText(takeCommands(node, source, commentStart, commentEnd, this.header.isSpaced));
    }
  }

  /** Keeps what could not be understood. */
  addUnread(text: string): void {
    this.addText(asCommentText(tidy(text)));
  }

  openVariation(): void {
    this.replaced.push(this.id);
    this.moveTo(this.node.parent!);
    this.hasMove = false;
  }

  closeVariation(): void {
    const wasEmpty = !this.hasMove;
    if (!wasEmpty) this.endLine();
    this.moveTo(this.replaced.pop()!);
    this.hasMove = true;
    if (wasEmpty) this.endLine();
  }

  /** With no move left to introduce, what was waiting for one goes to the last move. */
  endLine(): void {
    const { next } = this;
    if (next === null) return;
    this.next = null;
    this.introducing = false;
    for (const nag of next.nags) this.addNag(nag);
    this.addText(next.commentBefore ?? '');
    const { node } = this;
    node.clock ??= next.clock;
    node.elapsed ??= next.elapsed;
    node.evaluation ??= next.evaluation;
    for (const shape of next.shapes) node.shapes = append(node.shapes, shape);
    for (const command of next.commands) node.commands = append(node.commands, command);
    this.introducing = true;
  }

  private addText(text: string): void {
    if (text === '') return;
    const node = this.introducing ? this.upcoming() : this.node;
    const field = this.introducing ? 'commentBefore' : 'comment';
    node[field] = joinText(node[field], detach(text));
  }

  private upcoming(): OpenNode {
    this.next ??= newNode('', null);
    return this.next;
  }

  private moveTo(id: number): void {
    this.id = id;
    this.node = this.nodes[id]!;
    this.introducing = true;
  }
}
