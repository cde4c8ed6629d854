import { Command } from 'commander';
import type { Language, LanguageOptions } from 'tabiya';
import { encodingOption, filesArgument, threadsOption } from './arguments.js';
import { reviewCommand } from './engine-commands.js';
import { figurinesOption, languageOption } from './notation.js';
import { addFilterOptions, type FilterOptions, filterJob } from './pgn/filter.js';
import type { Job } from './pgn/job.js';

interface FormatOptions {
  readonly json?: boolean;
  readonly outputLanguage?: Language;
  readonly figurines?: boolean;
}

interface ReadingOptions extends LanguageOptions {
  readonly threads?: number;
}

/** `program` is the module that the threads of these commands run. */
export function pgnCommand(program: URL): Command {
  const readingCommand = (name: string, description: string): Command =>
    new Command(name)
      .description(description)
      .addArgument(filesArgument())
      .addOption(encodingOption())
      .addOption(languageOption("the language of the files' moves"))
      .addOption(threadsOption());

  const run = async (command: Command, job: Job, log: NodeJS.WritableStream): Promise<number> => {
    const { threads, language } = command.opts<ReadingOptions>();
    const { printGames } = await import('./pgn/print-games.js');
    return printGames(command, { job: { ...job, read: { ...job.read, language } }, program, threads }, log);
  };

  const check = readingCommand('check', 'check every move, and print each problem as file:line:column: cause').action(
    async (_files, _options, command: Command) => {
      await run(command, { read: { checkOnly: true }, write: 'nothing' }, process.stdout);
    },
  );

  const format = readingCommand(
    'format',
    'print games in the standard export format, as UTF-8, with problems on standard error',
  )
    .option('--json', 'print each game as one line of JSON')
    .addOption(languageOption('the language to write moves in', '--output-language').conflicts('json'))
    .addOption(figurinesOption().conflicts('json'))
    .action(async (_files, { json, outputLanguage: language, figurines }: FormatOptions, command: Command) => {
      await run(command, { read: {}, write: json ? 'json' : { language, figurines } }, process.stderr);
    });

  const filter = addFilterOptions(
    readingCommand('filter', 'print the games that pass every test, as they stand in their files'),
  ).action(async (_files, options: FilterOptions, command: Command) => {
    const taken = await run(command, filterJob(options, command), process.stderr);
    if (options.count) console.log(String(taken));
  });

  return new Command('pgn')
    .description('check, tidy, search and review PGN files')
    .addCommand(check)
    .addCommand(format)
    .addCommand(filter)
    .addCommand(reviewCommand());
}
