import type { Annotations } from '../pgn/tree.js';

/** Comments joined into one. Its words are indexed, so that thousands of games can each add theirs. */
class JoinedText {
  private readonly words: string[] = [];
  private readonly places = new Map<string, number[]>();

  get text(): string | null {
    return this.words.join(' ') || null;
  }

  /** False if the text says so already. */
  add(text: string | null): boolean {
    const words = text?.split(' ');
    if (!words || this.holds(words)) return false;
    for (const word of words) {
      if (!this.places.has(word)) this.places.set(word, []);
      this.places.get(word)!.push(this.words.push(word) - 1);
    }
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
  private readonly comment = new JoinedText();
  private readonly commentBefore = new JoinedText();
  private readonly shapes: Union<Annotations['shapes'][number]>;
  private readonly commands: Union<Annotations['commands'][number]>;
  private readonly single: { -readonly [Field in 'nags' | 'clock' | 'elapsed' | 'evaluation']: Annotations[Field] };
  private hasGrown = false;

  constructor({ nags, clock, elapsed, evaluation, comment, commentBefore, shapes, commands }: Annotations) {
    this.single = { nags, clock, elapsed, evaluation };
    this.comment.add(comment);
    this.commentBefore.add(commentBefore);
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
