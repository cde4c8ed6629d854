import { Command, Option } from 'commander';
import type { PgnGame } from 'tabiya/pgn';
import type { Reading } from './pgn/read-files.js';

interface PgnOptions {
  readonly encoding?: string;
  readonly json?: boolean;
}

const encodingOption = (): Option =>
  new Option('--encoding <name>', 'such as utf-8, utf-16le or windows-1250 (default: detected)');

const read = async (command: Command, files: readonly string[], reading: Reading): Promise<void> => {
  if (files.length === 0 && process.stdin.isTTY) command.error('error: name a file, or pipe one in');
  const [{ default: iconv }, { readFiles }] = await Promise.all([import('iconv-lite'), import('./pgn/read-files.js')]);
  const { encoding } = reading;
  if (encoding !== undefined && !iconv.encodingExists(encoding)) {
    command.error(`error: unknown encoding '${encoding}'. Try utf-8, utf-16le or windows-1252.`);
  }
  await readFiles(files.length > 0 ? files : ['-'], reading);
};

const checkCommand = (): Command =>
  new Command('check')
    .description('check every move, and print each problem as file:line:column: cause')
    .argument('[files...]', 'PGN files, or - for standard input (the default)')
    .addOption(encodingOption())
    .action((files: string[], { encoding }: PgnOptions, command: Command) =>
      read(command, files, { encoding, log: process.stdout }),
    );

const formatCommand = (): Command =>
  new Command('format')
    .description('print games in the standard export format, as UTF-8, with problems on standard error')
    .argument('[files...]', 'PGN files, or - for standard input (the default)')
    .option('--json', 'print each game as one line of JSON')
    .addOption(encodingOption())
    .action(async (files: string[], { encoding, json }: PgnOptions, command: Command) => {
      const { toPgn } = await import('tabiya/pgn');
      const format = (game: PgnGame): string => `${json ? JSON.stringify(game) : toPgn(game)}\n`;
      await read(command, files, { encoding, log: process.stderr, format });
    });

export const pgnCommand = (): Command =>
  new Command('pgn').description('check and tidy PGN files').addCommand(checkCommand()).addCommand(formatCommand());
