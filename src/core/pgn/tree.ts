import { type PgnProblem, quote } from '../values/errors.js';
import type { Position, Variant } from '../values/position.js';

export type ShapeColor = 'green' | 'red' | 'yellow' | 'blue';

/** By the letters that stand for them in a command. */
export const SHAPE_COLORS: Readonly<Record<string, ShapeColor>> = { G: 'green', R: 'red', Y: 'yellow', B: 'blue' };

/** An arrow (`[%cal]`), or a highlighted square (`[%csl]`) when `from` and `to` are the same. */
export interface Shape {
  readonly color: ShapeColor;
  readonly from: string;
  readonly to: string;
}

/** An engine's verdict (`[%eval]`), from White's side. Exactly one of `pawns` and `mate` is set. */
export interface Evaluation {
  readonly pawns: number | null;
  /** Moves to mate, negative when Black mates. */
  readonly mate: number | null;
  readonly depth: number | null;
}

/** A `[%name value]` that has no field of its own. */
export interface CommentCommand {
  readonly name: string;
  readonly value: string;
}

/** What an annotator can say about a move. */
export interface Annotations {
  /** Numeric annotation glyphs: 1 is `!`, 14 is `⩲`. */
  readonly nags: readonly number[];
  /** The text after the move. On the root, the text before the game. */
  readonly comment: string | null;
  /** The text that introduces the move, as at the start of a variation. */
  readonly commentBefore: string | null;
  /** The mover's remaining time (`[%clk]`), in milliseconds. */
  readonly clock: number | null;
  /** The time that the move took (`[%emt]`), in milliseconds. */
  readonly elapsed: number | null;
  readonly evaluation: Evaluation | null;
  readonly shapes: readonly Shape[];
  readonly commands: readonly CommentCommand[];
}

/** A move in a tree. Nodes name one another by their index in `PgnGame.nodes`. */
export interface PgnNode extends Annotations {
  /** Canonical SAN, `--` for a null move, and empty on the root. */
  readonly san: string;
  /** `null` on the root. */
  readonly parent: number | null;
  /** The moves that may follow: the main continuation, then its variations. */
  readonly children: readonly number[];
}

/** A game with its variations and annotations, as plain JSON. */
export interface PgnGame<V extends Variant = Variant> {
  /** `Result` also takes the result that ends the moves. */
  readonly tags: Readonly<Record<string, string>>;
  /** `null` when the variant is unknown, the FEN is invalid, or only tags were read. */
  readonly start: Position<V> | null;
  /** The tree, flat. `nodes[0]` is the root, which stands for the starting position. */
  readonly nodes: readonly PgnNode[];
  readonly problems: readonly PgnProblem[];
}

/** A node that is still being built. Its arrays may be shared, so they are replaced, not changed. */
export type OpenNode = { -readonly [Field in keyof PgnNode]: PgnNode[Field] };

export const ROOT = 0;
export const NULL_MOVE = '--';
export const NONE: readonly never[] = /* @__PURE__ */ Object.freeze([]);

export const newNode = (san: string, parent: number | null): OpenNode => ({
  san,
  parent,
  children: NONE,
  nags: NONE,
  comment: null,
  commentBefore: null,
  clock: null,
  elapsed: null,
  evaluation: null,
  shapes: NONE,
  commands: NONE,
});

/** A quick test for a node with nothing after its move, the commonest. It may miss one that was revived from JSON, which only costs time. */
export const isBare = (node: Annotations): boolean =>
  node.comment === null &&
  node.clock === null &&
  node.nags === NONE &&
  node.evaluation === null &&
  node.elapsed === null &&
  node.shapes === NONE &&
  node.commands === NONE;

/** Adds to a list that its builder owns, unless it is still the shared empty one. */
export const append = <Item>(list: readonly Item[], item: Item): readonly Item[] => {
  if (list === NONE) return [item];
  (list as Item[]).push(item);
  return list;
};

/** Names the usual mistakes, before they surface as something obscure. */
export const checkOutline = (game: PgnGame): void => {
  if (Array.isArray(game?.nodes)) return;
  if (Object(game) === game && '_tag' in game) throw new TypeError('Expected a PGN game, not an Either: unwrap it');
  if (Array.isArray(game)) throw new TypeError('Expected one PGN game, not a list of them');
  if (Object(game) === game && 'history' in game)
    throw new TypeError('Expected a PGN game: pass a Game through fromGame');
  throw new TypeError(`Expected a PGN game, as parsePgn gives, not ${quote(game)}`);
};

export const isNodeOf = ({ nodes }: PgnGame, id: unknown): id is number =>
  Number.isInteger(id) && (id as number) >= 0 && (id as number) < nodes.length;

const checkNode = (game: PgnGame, id: number): void => {
  checkOutline(game);
  if (!isNodeOf(game, id)) throw new TypeError(`The game has no node ${quote(id)}`);
};

export const checkLength = (nodes: readonly PgnNode[], length: number): void => {
  if (length >= nodes.length) throw new TypeError('The tree holds a line that runs in a circle');
};

/** The nodes that lead from the start to `id`, ending with it. The root is not among them. */
export const pathTo = (game: PgnGame, id: number): number[] => {
  checkNode(game, id);
  const { nodes } = game;
  const path: number[] = [];
  for (let node = id; node !== ROOT; node = nodes[node]!.parent!) checkLength(nodes, path.push(node));
  return path.reverse();
};

/** The last node of the line that `id` is on. From the root, the end of the main line. */
export const lineEnd = (game: PgnGame, id: number = ROOT): number => {
  checkNode(game, id);
  const { nodes } = game;
  let node = id;
  for (let length = 1; nodes[node]!.children.length > 0; length++) {
    checkLength(nodes, length);
    node = nodes[node]!.children[0]!;
  }
  return node;
};

/** The most that the reader takes in one game. A file may hold any number of games. */
export const pgnLimits = {
  characters: 16_000_000,
  /** Moves, those in variations included. */
  moves: 500_000,
  /** Variations inside one another. */
  nesting: 10_000,
  problems: 10_000,
} as const;

export type Limit = keyof typeof pgnLimits;

export const describeLimit = (limit: Limit): string =>
  `The game has more than ${pgnLimits[limit].toLocaleString('en')} ${limit === 'nesting' ? 'levels of variations' : limit}`;
