import { existsSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import type { Command } from 'commander';
import type { LanguageOptions } from 'tabiya';
import { type BookOptions, bookDefaults, makeBook, writeBook } from 'tabiya/books';
import { causeOf, count } from '../output.js';
import type { Job } from '../pgn/job.js';
import { inputFiles } from '../pgn/open-files.js';
import { ProblemLog } from '../pgn/problem-log.js';
import { readFiles } from '../pgn/read-files.js';

export interface MakeOptions extends BookOptions, LanguageOptions {
  readonly output: string;
  readonly threads?: number;
}

const ENTRY_BYTES = 16;

const resolved = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** Writes beside a file and then takes its place, so that a full disk leaves the old one whole. */
function replaceFile(path: string, bytes: Uint8Array): void {
  const isDevice = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  const draft = isDevice ? path : `${resolved(path)}.${process.pid}.part`;
  try {
    writeFileSync(draft, bytes, { flush: !isDevice });
    if (!isDevice) renameSync(draft, resolved(path));
  } finally {
    if (!isDevice) rmSync(draft, { force: true });
  }
}

export async function make(
  paths: readonly string[],
  options: MakeOptions,
  command: Command,
  program: URL,
): Promise<void> {
  const { output, maxPlies = bookDefaults.maxPlies, minGames, language, threads } = options;
  const giveUp = (cause: string): never => command.error(`error: ${output} was not written: ${cause}`);
  // `-o *.pgn` would take the first of the files for the book.
  if (/\.pgn$/i.test(output) || paths.map(resolved).includes(resolved(output))) giveUp('a book must not replace games');

  const log = new ProblemLog(process.stderr);
  const files = await inputFiles(command, paths, log);
  const lines = new PassThrough({ objectMode: true });
  const book = makeBook(lines, { maxPlies, minGames }).catch((error: Error) =>
    error instanceof RangeError ? giveUp(error.message) : Promise.reject(error),
  );
  let games = 0;
  const job: Job = { read: { maxPlies, language }, write: 'book' };
  await readFiles(files, { job, program, threads }, async (file, findings) => {
    for (const problem of findings.games.flatMap(({ problems }) => problems)) await file.report(problem);
    for (const line of findings.bookLines) lines.write(line);
    games += findings.taken;
  });
  lines.end();
  const bytes = writeBook(await book);
  if (files.some(({ failure }) => failure)) giveUp('a file could not be read');
  if (games === 0) giveUp('there are no games');
  if (bytes.length === 0) {
    giveUp(`no move of standard chess or Chess960 scored in enough of the ${count(games, 'game')}`);
  }
  try {
    replaceFile(output, bytes);
  } catch (error) {
    giveUp(causeOf(error));
  }
  await log.close(`${count(bytes.length / ENTRY_BYTES, 'move')} from ${count(games, 'game')}`);
}
