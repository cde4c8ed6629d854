import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { type PgnGame, streamPgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { decodeFile } from './decode.js';
import { type Progress, showProgress } from './progress.js';

export interface Reading {
  readonly encoding: string | undefined;
  /** Where the problems and the last line go. */
  readonly log: NodeJS.WriteStream;
  /** What to print for a game, on standard output. */
  readonly format?: (game: PgnGame) => string;
}

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Waiting for a slow reader, such as a pager, keeps memory constant. */
const print = async (stream: NodeJS.WriteStream, text: string): Promise<void> => {
  if (!stream.write(text)) await once(stream, 'drain');
};

async function* counted(chunks: AsyncIterable<Buffer>, progress: Progress): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) {
    progress.advance(chunk.length);
    yield chunk;
  }
}

/** Reads files, or standard input for `-`, printing each problem and then the totals. Any problem fails the run. */
export const readFiles = async (paths: readonly string[], { encoding, log, format }: Reading): Promise<void> => {
  let games = 0;
  let problems = 0;

  const report = (place: string, message: string): Promise<void> => {
    problems++;
    process.exitCode = 1;
    return print(log, `${place}: ${message}\n`);
  };

  const readFile = async (name: string, source: AsyncIterable<Buffer>, size: number): Promise<void> => {
    const progress = showProgress(name, size);
    const undecoded: [place: string, message: string][] = [];
    const reportUndecoded = async (): Promise<void> => {
      progress.hide();
      for (const [place, message] of undecoded.splice(0)) await report(place, message);
    };
    async function* text(): AsyncGenerator<string> {
      const chunks = decodeFile(counted(source, progress), encoding, (line, column, cause) => {
        const message = `${cause}: name the file's encoding with --encoding`;
        undecoded.push([`${name}:${line}:${column}`, message]);
      });
      for await (const chunk of chunks) {
        if (undecoded.length > 0) await reportUndecoded();
        yield chunk;
      }
    }
    try {
      for await (const game of streamPgn(text(), { variants: allVariants })) {
        if (game.problems.length > 0 || (format && process.stdout.isTTY)) progress.hide();
        for (const { line, column, message } of game.problems) await report(`${name}:${line}:${column}`, message);
        if (format) await print(process.stdout, format(game));
        games++;
      }
    } finally {
      progress.hide();
    }
  };

  for (const path of paths) {
    try {
      if (path === '-') await readFile('stdin', process.stdin, 0);
      else {
        const { size } = statSync(path);
        await readFile(path, createReadStream(path), size);
      }
    } catch (error) {
      const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
      if (!cause) throw error;
      await report(path, `Cannot be read: ${cause}`);
    }
  }
  await print(log, `${count(games, 'game')}, ${count(problems, 'problem')}\n`);
};
