import { expectation } from '../../input/fields.js';
import { checkArgument, checkOptionNames } from '../../input/options.js';
import { quote } from '../../values/errors.js';
import type { PgnGame } from '../tree.js';
import { type VariantOptions, variantsIn } from '../variant-tag.js';
import { Splitter } from './splitter.js';

export interface ReadOptions extends VariantOptions {
  /** Lists the same games with their tags alone, replaying no move. Default: false. */
  readonly tagsOnly?: boolean | undefined;
}

function createSplitter(options: ReadOptions): Splitter {
  checkOptionNames(options, ['variants', 'tagsOnly']);
  return new Splitter(variantsIn(options), options.tagsOnly ?? false);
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
export const parsePgn = (text: string, options: ReadOptions = {}): readonly PgnGame[] => {
  const splitter = createSplitter(options);
  splitter.lexer.feed(asText(text));
  splitter.lexer.finish();
  return [...gamesSoFar(splitter)];
};

/**
 * Reads games as their text arrives, in constant memory. The games are those of `parsePgn`, wherever the chunks break.
 *
 * @example for await (const game of streamPgn(createReadStream('games.pgn', 'utf8'))) console.log(game.tags.White);
 */
export async function* streamPgn(
  chunks: AsyncIterable<string> | Iterable<string>,
  options: ReadOptions = {},
): AsyncGenerator<PgnGame, void, undefined> {
  const splitter = createSplitter(options);
  checkArgument('chunks', chunks, someChunks);
  for await (const chunk of chunks) {
    splitter.lexer.feed(asText(chunk));
    for (const game of gamesSoFar(splitter)) yield game;
  }
  splitter.lexer.finish();
  yield* gamesSoFar(splitter);
}
