import { type BookLine, bookLine } from 'tabiya/books';
import { type PgnGame, type PgnGameWithText, type ReadOptions, streamPgn, toPgn, type WriteOptions } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { type Criteria, testOf } from './criteria.js';
import { identityOf, type Sameness } from './duplicates.js';
import type { Problem } from './problem-log.js';

/** What to do with each game, as plain data that any thread can be sent. */
export interface Job {
  readonly read: Omit<ReadOptions, 'where' | 'variants' | 'withText' | 'onUnsearched'>;
  /** Which games to take. Default: all. */
  readonly criteria?: Criteria;
  /** What to make of each: nothing, a line for a book, JSON, its own text, or the export format with these options. */
  readonly write: 'nothing' | 'book' | 'json' | 'text' | WriteOptions;
  /** Drops the duplicates of earlier games. */
  readonly unique?: Sameness | undefined;
}

/** What is to be said of one game. */
export interface Finding {
  readonly problems: readonly Problem[];
  readonly output: string;
  readonly identity: string | null;
}

/** What was found in a stretch of a file. */
export interface Findings {
  taken: number;
  readonly games: Finding[];
  readonly bookLines: BookLine[];
}

const nothingFound = (): Findings => ({ taken: 0, games: [], bookLines: [] });

function written(game: PgnGame, write: Job['write']): string {
  if (typeof write === 'object') return `${toPgn(game, { ...write, variants: allVariants })}\n`;
  if (write === 'json') return `${JSON.stringify(game)}\n`;
  const { text } = game as PgnGameWithText;
  return write === 'text' && text ? text + (text.includes('\r\n') ? '\r\n\r\n' : '\n\n') : '';
}

const movedDown = (game: PgnGame, lines: number): PgnGame =>
  game.problems.length === 0
    ? game
    : { ...game, problems: game.problems.map((problem) => ({ ...problem, line: problem.line + lines })) };

/** Does a job on a text that starts on a `line` of its file, and tells what it has found after each chunk. */
export async function doJob(
  { read, criteria, write, unique }: Job,
  chunks: AsyncIterable<string> | Iterable<string>,
  line: number,
  tell: (findings: Findings) => unknown,
): Promise<void> {
  let findings: Findings = nothingFound();
  // The reader asks for a chunk once it has given every game of the one before.
  async function* paced(): AsyncGenerator<string> {
    for await (const chunk of chunks) {
      yield chunk;
      await tell(findings);
      findings = nothingFound();
    }
  }
  const where = criteria && testOf(criteria);
  const withText = write === 'text' || unique !== undefined;
  // A mistake may have hidden what was sought, so it is reported although its game is not taken.
  const onUnsearched = (game: PgnGame): void => {
    findings.games.push({ problems: movedDown(game, line - 1).problems, output: '', identity: null });
  };
  for await (const found of streamPgn(paced(), { ...read, where, withText, onUnsearched, variants: allVariants })) {
    const game = movedDown(found, line - 1);
    const { problems } = game;
    const output = written(game, write);
    const identity = unique ? identityOf(game as PgnGameWithText, unique) : null;
    if (output || identity || problems.length > 0) findings.games.push({ problems, output, identity });
    if (write === 'book') findings.bookLines.push(bookLine(game, { maxPlies: read.maxPlies }));
    findings.taken++;
  }
  await tell(findings);
}
