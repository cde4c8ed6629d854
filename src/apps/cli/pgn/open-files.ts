import type { Command } from 'commander';
import { type PgnGame, type ReadOptions, streamPgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import type { DecodeOptions } from '../../encoding/decode-file.js';
import { type Encoding, InputFile } from './input-file.js';
import type { ProblemLog } from './problem-log.js';

async function encodingNamed(name: string, command: Command): Promise<Encoding> {
  try {
    return { name: new TextDecoder(name).encoding };
  } catch {
    // The web has no name for the code pages of DOS, in which old collections were written.
    const { default: iconv } = await import('iconv-lite');
    if (!iconv.encodingExists(name))
      command.error(`error: unknown encoding '${name}'. Try utf-8, utf-16le or windows-1252.`);
    const convert = async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      const decoder = iconv.getDecoder(name);
      for await (const chunk of chunks) yield Buffer.from(decoder.write(chunk));
      yield Buffer.from(decoder.end() ?? '');
    };
    return { name: 'utf-8', convert };
  }
}

/** The files that a command names, or else standard input. Each is opened once its text is asked for. */
export async function inputFiles(command: Command, paths: readonly string[], log: ProblemLog): Promise<InputFile[]> {
  if (paths.length === 0 && process.stdin.isTTY) command.error('error: name a file, or pipe one in');
  const { encoding: name, language } = command.opts<DecodeOptions>();
  const encoding = name === undefined ? undefined : await encodingNamed(name, command);
  return (paths.length > 0 ? paths : ['-']).map((path) => new InputFile(path, encoding, language, log));
}

/** The games of some files, in any variant that ships, for a command that takes them one by one. Problems are reported. */
export async function* gamesIn(files: readonly InputFile[], options: ReadOptions): AsyncGenerator<PgnGame> {
  for (const file of files) {
    for await (const game of streamPgn(file.text(), { ...options, variants: allVariants })) {
      for (const problem of game.problems) await file.report(problem);
      yield game;
    }
    await file.close();
  }
}
