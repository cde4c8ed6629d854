import { type Either, right } from '#either';
import { everyPly, type Study } from '../pgn/positions.js';
import { describeLimit, isBare, type PgnNode, pgnLimits, ROOT } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { AnalysisError } from '../values/errors.js';
import { isSamePosition, positionKey, type Variant } from '../values/position.js';
import { refuseEdit } from './analysis.js';
import { checkStudy } from './check-study.js';
import { MergedNotes } from './merged-notes.js';
import { addNode, childWith } from './variations.js';

interface Chapter<V extends Variant> {
  readonly game: Study<V>;
  /** Its place among the games, counted from 1. */
  readonly number: number;
}

/** A study that is taking in other games. */
class Merger<V extends Variant> {
  readonly nodes: PgnNode[];
  /** Games whose start no game has reached yet, by its key. */
  readonly waiting = new Map<string, Chapter<V>[]>();
  private readonly notes = new Map<number, MergedNotes>();
  /** The first node with each position. It is made only for a game from a set-up position. */
  private nodeByKey: Map<string, number> | null = null;

  constructor(
    private readonly rules: Rules<V>,
    private readonly study: Study<V>,
  ) {
    this.nodes = [...study.nodes];
  }

  /** Adds a game, and then those that were waiting for one of its positions. */
  add(first: Chapter<V>): void {
    const ready = [first];
    for (const chapter of ready) {
      const { game } = chapter;
      const at = isSamePosition(game.start, this.study.start) ? ROOT : this.index().get(positionKey(game.start));
      if (at === undefined) this.putOff(chapter);
      else {
        const ids = this.graft(at, game.nodes);
        if (this.nodeByKey) this.addPositions(game, (id) => ids[id]!, ready);
      }
    }
  }

  finish(): readonly PgnNode[] {
    for (const [id, { annotations }] of this.notes)
      if (annotations) this.nodes[id] = { ...this.nodes[id]!, ...annotations };
    return this.nodes;
  }

  private putOff(chapter: Chapter<V>): void {
    const key = positionKey(chapter.game.start);
    if (!this.waiting.has(key)) this.waiting.set(key, []);
    this.waiting.get(key)!.push(chapter);
  }

  private index(): Map<string, number> {
    if (!this.nodeByKey) {
      this.nodeByKey = new Map();
      this.addPositions({ ...this.study, nodes: this.nodes }, (id) => id, []);
    }
    return this.nodeByKey;
  }

  private addPositions(game: Study<V>, ourId: (id: number) => number, ready: Chapter<V>[]): void {
    for (const { id, position } of everyPly(this.rules, game)) {
      const key = positionKey(position);
      if (this.nodeByKey!.has(key)) continue;
      this.nodeByKey!.set(key, ourId(id));
      for (const chapter of this.waiting.get(key) ?? []) ready.push(chapter);
      this.waiting.delete(key);
    }
  }

  /** Returns our id for each of their nodes. */
  private graft(at: number, theirs: readonly PgnNode[]): number[] {
    const ids = theirs.map(() => at);
    const pending = [ROOT];
    this.annotate(at, theirs[ROOT]!);
    for (const theirParent of pending) {
      const parent = ids[theirParent]!;
      for (const theirChild of theirs[theirParent]!.children) {
        const node = theirs[theirChild]!;
        const known = childWith(this.nodes, parent, node.san);
        if (known !== undefined) this.annotate(known, node);
        ids[theirChild] = known ?? addNode(this.nodes, parent, { ...node, parent, children: [] });
        pending.push(theirChild);
      }
    }
    return ids;
  }

  private annotate(id: number, theirs: PgnNode): void {
    if (isBare(theirs) && theirs.commentBefore === null) return;
    if (!this.notes.has(id)) this.notes.set(id, new MergedNotes(this.nodes[id]!, id < this.study.nodes.length));
    this.notes.get(id)!.add(theirs);
  }
}

/** A study's nodes with every move of these games. A game from a set-up position joins where any of them reaches it. */
export const mergeGames = <V extends Variant>(
  rules: Rules<V>,
  study: Study<V>,
  games: readonly unknown[],
): Either<AnalysisError, readonly PgnNode[]> => {
  const merger = new Merger(rules, study);
  for (const [index, game] of games.entries()) {
    const checked = checkStudy(rules, game);
    if (checked._tag === 'Left') return refuseEdit(`Game ${index + 1} cannot be merged. ${checked.left.message}`);
    merger.add({ game: checked.right, number: index + 1 });
    if (merger.nodes.length > pgnLimits.moves + 1) return refuseEdit(describeLimit('moves'));
  }
  const [stranded] = merger.waiting.values();
  if (stranded) return refuseEdit(`Game ${stranded[0]!.number} starts from a position that is not in this analysis`);
  return right(merger.finish());
};
