import type { Annotations } from '../pgn/tree.js';

/** Comments joined into one, each of them once. */
class JoinedText {
  private readonly comments = new Set<string>();
  /** The words of a text that an earlier merge may have joined. They are indexed, since thousands of games may ask. */
  private readonly words: string[];
  private readonly places = new Map<string, number[]>();

  constructor(first: string | null, mayBeJoined: boolean) {
    if (first) this.comments.add(first);
    this.words = first && mayBeJoined ? first.split(' ') : [];
    for (const [at, word] of this.words.entries()) {
      if (!this.places.has(word)) this.places.set(word, []);
      this.places.get(word)!.push(at);
    }
  }

  get text(): string | null {
    return [...this.comments].join(' ') || null;
  }

  /** False if the text says so already. */
  add(text: string | null): boolean {
    if (!text || this.comments.has(text) || this.holds(text.split(' '))) return false;
    this.comments.add(text);
    return true;
  }

  private holds(words: readonly string[]): boolean {
    const places = words.map((word) => this.places.get(word) ?? []);
    const rarest = places.reduce((best, { length }, index) => (length < places[best]!.length ? index : best), 0);
    return places[rarest]!.some((at) => words.every((word, index) => this.words[at - rarest + index] === word));
  }
}

class Union<Item> {
  private readonly known: Set<string>;
  readonly items: Item[];

  constructor(items: readonly Item[]) {
    this.items = [...items];
    this.known = new Set(items.map((item) => JSON.stringify(item)));
  }

  /** False if it has them all. */
  add(items: readonly Item[]): boolean {
    const added = items.filter((item) => !this.known.has(JSON.stringify(item)));
    for (const item of added) {
      this.known.add(JSON.stringify(item));
      this.items.push(item);
    }
    return added.length > 0;
  }
}

/** NAGs that answer one question, so that two of them contradict each other (PGN 10). */
const subjectOf = (nag: number): number | string =>
  nag >= 1 && nag <= 6 ? 'move' : nag >= 10 && nag <= 21 ? 'position' : nag;

/** What several games say about one move. Where they disagree, the first stands. */
export class MergedNotes {
  private readonly comment: JoinedText;
  private readonly commentBefore: JoinedText;
  private readonly shapes: Union<Annotations['shapes'][number]>;
  private readonly commands: Union<Annotations['commands'][number]>;
  private readonly single: { -readonly [Field in 'nags' | 'clock' | 'elapsed' | 'evaluation']: Annotations[Field] };
  private hasGrown = false;

  /** `isOwn` is whether the first notes were in the study before this merge. */
  constructor(
    { nags, clock, elapsed, evaluation, comment, commentBefore, shapes, commands }: Annotations,
    isOwn: boolean,
  ) {
    this.single = { nags, clock, elapsed, evaluation };
    this.comment = new JoinedText(comment, isOwn);
    this.commentBefore = new JoinedText(commentBefore, isOwn);
    this.shapes = new Union(shapes);
    this.commands = new Union(commands);
  }

  add(theirs: Annotations): void {
    const { single } = this;
    const nags = theirs.nags.filter((nag) => !single.nags.some((ours) => subjectOf(ours) === subjectOf(nag)));
    const missing = (['clock', 'elapsed', 'evaluation'] as const).filter(
      (field) => single[field] === null && theirs[field] !== null,
    );
    if (nags.length > 0) single.nags = [...single.nags, ...nags];
    for (const field of missing) Object.assign(single, { [field]: theirs[field] });
    const added = [
      this.comment.add(theirs.comment),
      this.commentBefore.add(theirs.commentBefore),
      this.shapes.add(theirs.shapes),
      this.commands.add(theirs.commands),
    ];
    this.hasGrown ||= nags.length + missing.length > 0 || added.includes(true);
  }

  /** Null if the other games added nothing. */
  get annotations(): Annotations | null {
    if (!this.hasGrown) return null;
    const { single, comment, commentBefore, shapes, commands } = this;
    return {
      ...single,
      comment: comment.text,
      commentBefore: commentBefore.text,
      shapes: shapes.items,
      commands: commands.items,
    };
  }
}
