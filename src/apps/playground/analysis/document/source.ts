import type { Language } from 'tabiya';
import { type PgnGame, type PgnProblem, parsePgn, streamPgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { left, right } from '#either';
import type { Outcome } from '../../storage/slot.js';

export type Problem = Pick<PgnProblem, 'line' | 'column' | 'message'>;

/** A game as a list needs it. Its moves stay text until it is shown. */
export interface Entry {
  readonly tags: PgnGame['tags'];
  readonly problems: readonly Problem[];
  /** False for a game whose variant is unknown, or whose FEN is invalid. */
  readonly canOpen: boolean;
  /** Where its text starts and ends in the source's. */
  readonly from: number;
  readonly to: number;
}

/** A PGN text as it was opened. It never changes: edits are kept beside it. */
export interface Source {
  readonly text: string;
  readonly language: Language;
  readonly entries: readonly Entry[];
}

const CHUNK = 2 ** 18;

export interface ReadingOptions {
  readonly signal?: AbortSignal;
  /** Gets the share of the text that has been read, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** The page has its turn between the chunks. */
async function* chunksOf(text: string, { signal, onProgress }: ReadingOptions): AsyncGenerator<string> {
  for (let at = 0; at < text.length && !signal?.aborted; at += CHUNK) {
    if (at > 0) {
      onProgress?.(at / text.length);
      await new Promise((resolve) => setTimeout(resolve));
    }
    yield text.slice(at, at + CHUNK);
  }
}

/** Checks every game of a PGN text. A text in which nothing can be shown is refused with its first problem. */
export async function readSource(
  given: string,
  language: Language,
  options: ReadingOptions = {},
): Promise<Outcome<Source>> {
  const text = given.replace(/\r\n?/g, '\n');
  const entries: Entry[] = [];
  let hasGame = false;
  for await (const game of streamPgn(chunksOf(text, options), { variants: allVariants, language, withText: true })) {
    const from = text.indexOf(game.text, entries.at(-1)?.to);
    const canOpen = game.start !== null && game.text !== '';
    const problems = game.problems.map(({ line, column, message }) => ({ line, column, message }));
    entries.push({ tags: game.tags, problems, canOpen, from, to: from + game.text.length });
    hasGame ||= canOpen && (game.nodes.length > 1 || problems.length === 0);
  }
  if (options.signal?.aborted) return left({ message: 'The reading was cancelled' });
  if (hasGame) return right({ text, language, entries });
  const problem = entries[0]?.problems[0];
  return left({ message: problem ? `Line ${problem.line}: ${problem.message}` : 'This text holds no game and no FEN' });
}

export const gameOf = ({ text, language }: Source, { from, to }: Entry): PgnGame | undefined =>
  parsePgn(text.slice(from, to), { variants: allVariants, language })[0];

/** The source's text with some of its games written anew. All else stays as it stood, between the games too. */
export function rewritten({ text, entries }: Source, write: (entry: Entry, index: number) => string | null): string {
  const parts = entries.flatMap((entry, index) => [
    text.slice(entries[index - 1]?.to, entry.from).trim(),
    write(entry, index)?.trimEnd() ?? text.slice(entry.from, entry.to),
  ]);
  return `${[...parts, text.slice(entries.at(-1)?.to).trim()].filter(Boolean).join('\n\n')}\n`;
}
