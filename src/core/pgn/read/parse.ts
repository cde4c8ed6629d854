import { aBoolean, aFunction, anArray, aPosition, aWholeNumber, expectation } from '../../input/fields.js';
import { checkArgument, checkOptions, conflictingOptions } from '../../input/options.js';
import { aLanguage, type LanguageOptions } from '../../notation/languages.js';
import { quote } from '../../values/errors.js';
import type { Position, Variant } from '../../values/position.js';
import type { PgnGame } from '../tree.js';
import { type VariantOptions, variantsIn } from '../variant-tag.js';
import { materialGoal, positionGoal } from './goals.js';
import { Splitter } from './splitter.js';
import { Starts } from './start.js';

export interface ReadOptions extends VariantOptions, LanguageOptions {
  /** Lists the same games with their tags alone, replaying no move. Default: false. */
  readonly tagsOnly?: boolean | undefined;
  /** Checks every move but keeps none, so that games have only their tags and problems. Default: false. */
  readonly checkOnly?: boolean | undefined;
  /** Gives only the games whose tags pass this test. It is asked once for each game, before any move is replayed. */
  readonly where?: ((tags: PgnGame['tags']) => boolean) | undefined;
  /** Gives only the games whose main line reaches this position, by any order of moves. */
  readonly position?: Position<Variant> | undefined;
  /** Gives only the games whose main line comes to exactly these pieces, as `'KRPkr'`, or to any one of a list. */
  readonly material?: string | readonly string[] | undefined;
  /** Hears of each game that a search leaves out because a mistake cut its main line short. */
  readonly onUnsearched?: ((game: PgnGame) => void) | undefined;
  /** Reads only this many plies of each main line, and nothing after them but the result. Default: all. */
  readonly maxPlies?: number | undefined;
  /** Gives each game with its `text` and `line`. Default: false. */
  readonly withText?: boolean | undefined;
}

/** A game that was read `withText`. */
export interface PgnGameWithText extends PgnGame {
  /** The game exactly as it stood, from its first token to its last. Empty if it has more than the limit of characters. */
  readonly text: string;
  /** The line on which it starts, counted from 1. */
  readonly line: number;
}

type Chunks = AsyncIterable<string> | Iterable<string>;
type TextOptions = ReadOptions & { readonly withText: true };

/** As in `KRvK`. Read as FEN's letters, it would find no game and say nothing. */
const TABLE_NAME = /^K[A-Z]*vK[A-Z]*$/;

const someMaterial = /* @__PURE__ */ expectation('FEN letters such as "KRPkr", or a list of such strings', (value) =>
  [value]
    .flat()
    .every((letters) => typeof letters === 'string' && /^[a-z]+$/i.test(letters) && !TABLE_NAME.test(letters)),
);

function createSplitter(options: ReadOptions): Splitter {
  checkOptions(options, {
    variants: anArray,
    tagsOnly: aBoolean,
    checkOnly: aBoolean,
    where: aFunction,
    position: aPosition,
    material: someMaterial,
    onUnsearched: aFunction,
    maxPlies: aWholeNumber(1),
    withText: aBoolean,
    language: aLanguage,
  });
  const {
    tagsOnly,
    checkOnly,
    where = null,
    onUnsearched = null,
    position,
    material,
    maxPlies = Infinity,
    withText = false,
    language = 'en',
  } = options;
  const goals = [position && positionGoal(position), material && materialGoal([material].flat())].filter(
    (goal) => typeof goal === 'function',
  );
  if (tagsOnly && goals.length > 0)
    throw new TypeError(conflictingOptions('tagsOnly', position ? 'position' : 'material'));
  if (tagsOnly && checkOnly) throw new TypeError(conflictingOptions('tagsOnly', 'checkOnly'));
  const starts = new Starts(variantsIn(options));
  return new Splitter({
    replay: tagsOnly ? null : { starts, goals, maxPlies, language, buildsTree: !checkOnly, isTrial: false },
    where,
    onUnsearched,
    withText,
  });
}

function* gamesSoFar(splitter: Splitter): Generator<PgnGame> {
  for (let game = splitter.nextGame(); game; game = splitter.nextGame()) yield game;
}

const someChunks = /* @__PURE__ */ expectation(
  'a stream or a list of strings',
  (value) => Symbol.asyncIterator in Object(value) || Symbol.iterator in Object(value),
);

const asText = (value: unknown): string => {
  if (typeof value === 'string') return value;
  throw new TypeError(`PGN is read from strings, not from ${quote(value)}: decode bytes first`);
};

/**
 * Reads every game in a text, and checks every move. No text makes it throw: mistakes are in each game's `problems`.
 *
 * @example parsePgn('1. e4 e5 (1... c5) 1-0')[0].tags.Result // '1-0'
 */
export function parsePgn(text: string, options: TextOptions): readonly PgnGameWithText[];
export function parsePgn(text: string, options?: ReadOptions): readonly PgnGame[];
export function parsePgn(text: string, options: ReadOptions = {}): readonly PgnGame[] {
  const splitter = createSplitter(options);
  splitter.lexer.feed(asText(text));
  splitter.lexer.finish();
  return [...gamesSoFar(splitter)];
}

/**
 * Reads games as their text arrives, in constant memory. The games are those of `parsePgn`, wherever the chunks break.
 *
 * @example for await (const game of streamPgn(createReadStream('games.pgn', 'utf8'))) console.log(game.tags.White);
 */
export function streamPgn(chunks: Chunks, options: TextOptions): AsyncGenerator<PgnGameWithText, void, undefined>;
export function streamPgn(chunks: Chunks, options?: ReadOptions): AsyncGenerator<PgnGame, void, undefined>;
export async function* streamPgn(chunks: Chunks, options: ReadOptions = {}): AsyncGenerator<PgnGame, void, undefined> {
  const splitter = createSplitter(options);
  checkArgument('chunks', chunks, someChunks);
  for await (const chunk of chunks) {
    splitter.lexer.feed(asText(chunk));
    for (const game of gamesSoFar(splitter)) yield game;
  }
  splitter.lexer.finish();
  yield* gamesSoFar(splitter);
}
