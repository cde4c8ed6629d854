import { BLACK, WHITE } from '../board/encoding.js';
import { aWholeNumber, expectation } from '../input/fields.js';
import { checkArgument, checkOptions } from '../input/options.js';
import { isPass, replayPly, withBoard } from '../pgn/replay.js';
import { checkOutline, type PgnGame, ROOT } from '../pgn/tree.js';
import { type Book, bookOf, ENTRY_BYTES, MOST_ENTRIES } from './book.js';
import { bookRules, keyOf } from './key.js';
import { codeOf } from './moves.js';
import { Tally } from './tally.js';

export interface BookOptions {
  /** How many plies of each game's main line are taken. Default: 30. */
  readonly maxPlies?: number | undefined;
  /** How often a move must have been played in a position, counted as Polyglot does. Default: 1. */
  readonly minGames?: number | undefined;
}

export const bookDefaults = { maxPlies: 30, minGames: 1 } as const;

const HEAVIEST = 0xffff;

const aCount = /* @__PURE__ */ aWholeNumber(1);

const someGames = /* @__PURE__ */ expectation(
  'a stream or a list of PGN games',
  (value) => typeof value === 'object' && (Symbol.asyncIterator in Object(value) || Symbol.iterator in Object(value)),
);

/** Polyglot's scores: 2 for a win, 0 for a loss, and 1 for a draw or a game with no result. */
function scoreOf(result: string | undefined, side: number): number {
  if (result !== '1-0' && result !== '0-1') return 1;
  return side === (result === '1-0' ? WHITE : BLACK) ? 2 : 0;
}

/** What one game adds to a book, as plain JSON. */
export interface BookLine {
  /** For each ply, the two halves of its position's key, its move and its score. */
  readonly plies: readonly number[];
}

const PLY_NUMBERS = 4;

/**
 * The slow part of taking a game into a book, which threads can share. `makeBook` takes the result in place of the game.
 *
 * @example const book = await makeBook(games.map((game) => bookLine(game, { maxPlies: 20 })));
 */
export function bookLine(game: PgnGame, options: Pick<BookOptions, 'maxPlies'> = {}): BookLine {
  checkOutline(game);
  checkOptions(options, { maxPlies: aCount });
  const { maxPlies = bookDefaults.maxPlies } = options;
  const { start, nodes, tags } = game;
  const plies: number[] = [];
  const rules = start && bookRules(start);
  if (!rules) return { plies };
  return withBoard(rules, start, (board) => {
    let id = nodes[ROOT]!.children[0];
    for (let ply = 0; ply < maxPlies && id !== undefined; ply++, id = nodes[id]!.children[0]) {
      const { high, low } = keyOf(board);
      const score = scoreOf(tags.Result, board.side);
      const move = replayPly(board, nodes[id]!.san);
      if (isPass(move)) break;
      plies.push(high, low, codeOf(move), score);
    }
    return { plies };
  });
}

const isLine = (game: PgnGame | BookLine): game is BookLine => Array.isArray((game as BookLine | null)?.plies);

function fileOf(tally: Tally, minGames: number): DataView {
  const file = new DataView(new ArrayBuffer(ENTRY_BYTES * Math.min(tally.size, MOST_ENTRIES)));
  let at = 0;
  for (const counts of tally.positions(minGames)) {
    counts.sort((a, b) => b.weight - a.weight || a.code - b.code);
    const scale = Math.min(1, HEAVIEST / counts[0]!.weight);
    for (const { high, low, code, weight } of counts) {
      if (at === file.byteLength) {
        throw new RangeError(
          `The book would have more than ${MOST_ENTRIES.toLocaleString('en')} entries: take fewer plies, or ask for more games`,
        );
      }
      file.setInt32(at, high);
      file.setInt32(at + 4, low);
      file.setUint16(at + 8, code);
      file.setUint16(at + 10, Math.max(1, Math.round(weight * scale)));
      at += ENTRY_BYTES;
    }
  }
  return new DataView(file.buffer, 0, at);
}

/**
 * Makes a book from the main lines of games of standard chess and Chess960, and passes over any others. A move's weight
 * is twice its wins plus its draws, so one that only ever lost is left out.
 *
 * @example const book = await makeBook(streamPgn(createReadStream('games.pgn', 'utf8')), { minGames: 3 });
 */
export async function makeBook(
  games: AsyncIterable<PgnGame | BookLine> | Iterable<PgnGame | BookLine>,
  options: BookOptions = {},
): Promise<Book> {
  checkArgument('games', games, someGames);
  checkOptions(options, { maxPlies: aCount, minGames: aCount });
  const { maxPlies = bookDefaults.maxPlies, minGames = bookDefaults.minGames } = options;
  const tally = new Tally();
  for await (const game of games) {
    const { plies } = isLine(game) ? game : bookLine(game, { maxPlies });
    const end = Math.min(plies.length, PLY_NUMBERS * maxPlies);
    for (let at = 0; at < end; at += PLY_NUMBERS) tally.add(plies[at]!, plies[at + 1]!, plies[at + 2]!, plies[at + 3]!);
  }
  return bookOf(fileOf(tally, minGames));
}
