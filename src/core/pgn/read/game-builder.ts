import { type PgnProblem, problemAt, type TextLocation } from '../../values/errors.js';
import type { Position, Variant } from '../../values/position.js';
import { borrowBoard, giveBack } from '../replay.js';
import { describeLimit, type Limit, newNode, type PgnGame, pgnLimits } from '../tree.js';
import { Search } from './goals.js';
import { Header } from './header.js';
import { Movetext, type Replay } from './movetext.js';
import { TreeBuilder } from './tree-builder.js';

/** Gathers one game's tags, moves and problems. */
export class GameBuilder {
  readonly header = new Header((problem, text) => this.report(problem, text));
  /** False when only tags are wanted, and once the game has been refused or no more of its moves matter. */
  isReplaying: boolean;
  /** Null unless moves are being replayed and kept. */
  tree: TreeBuilder | null;
  isRefused = false;
  readonly search: Search | null;
  private movetext: Movetext | null = null;
  private nodes: PgnGame['nodes'] | null;
  private start: Position<Variant> | null = null;
  private readonly problems: PgnProblem[] = [];

  constructor(private readonly replay: Replay | null) {
    this.isReplaying = replay !== null;
    this.tree = replay?.buildsTree ? new TreeBuilder(this.header) : null;
    this.nodes = this.tree?.nodes ?? null;
    this.search = replay?.goals.length ? new Search(replay.goals) : null;
  }

  get hasProblems(): boolean {
    return this.problems.length > 0;
  }

  /** The reader of the moves. Ask for it only after the last tag, since the tags set up its board. */
  moves(): Movetext | null {
    if (this.movetext?.isDone) this.stopReplay();
    if (this.movetext || !this.isReplaying) return this.movetext;
    const start = this.replay!.starts.setUp(this.header);
    const board = start._tag === 'Right' ? borrowBoard(start.right.rules, start.right.position) : null;
    this.movetext = new Movetext(board, this.tree, this.replay!, this.search, (problem) => this.report(problem));
    if (start._tag === 'Left') this.report(start.left);
    else if (this.tree) this.start = start.right.position;
    return this.movetext;
  }

  report(problem: PgnProblem, text?: string): void {
    if (this.isRefused) return;
    if (this.problems.length === pgnLimits.problems) this.refuse('problems', problem);
    else this.problems.push(problem);
    if (text) this.keep(text);
  }

  /** Keeps text as a comment. */
  keep(text: string): void {
    if (this.movetext) this.movetext.keep(text);
    else this.tree?.addUnread(text);
  }

  /** Drops the moves of a game that is past a limit, and takes no more. */
  refuse(limit: Limit, at: TextLocation): void {
    if (!this.isRefused) this.problems.push(problemAt(at, 'pgn-limit', describeLimit(limit), true));
    this.isRefused = true;
    this.isReplaying = false;
    this.tree = this.nodes = this.movetext = this.start = null;
  }

  finish(): PgnGame {
    this.moves();
    this.stopReplay();
    const { header, start, nodes, problems } = this;
    problems.sort((a, b) => a.line - b.line || a.column - b.column);
    return { tags: header.tags, start, nodes: nodes ?? [newNode('', null)], problems };
  }

  private stopReplay(): void {
    this.movetext?.end();
    if (this.movetext?.board) giveBack(this.movetext.board);
    this.isReplaying = false;
    this.tree = this.movetext = null;
  }
}
