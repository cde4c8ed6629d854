import { createInterface } from 'node:readline';
import { Command, Option } from 'commander';
import type { AnalyseOptions } from './analyse/run-analysis.js';
import { encodingOption, filesArgument, moveTimeOption, variantOption, wholeNumber } from './arguments.js';
import { figurinesOption, languageOption } from './notation.js';
import type { ReviewOptions } from './review/run-review.js';

const DEFAULT_MOVE_TIME = 3000;
const MOST_WORKERS = 64;

const depthOption = (description: string): Option =>
  new Option('--depth <plies>', description).argParser(wholeNumber(1, 100));

const nodesOption = (description: string): Option =>
  new Option('--nodes <count>', description).argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER));

export const analyseCommand = (): Command =>
  new Command('analyse')
    .alias('analyze')
    .description('find the best lines in a position')
    .argument('[fen...]', 'the position, with or without quotes (default: the starting position)')
    .addOption(depthOption('stop at this depth'))
    .addOption(nodesOption('stop after this many nodes'))
    .addOption(moveTimeOption(`stop after this long (default: ${DEFAULT_MOVE_TIME}, with no other limit)`))
    .option('--lines <count>', 'how many best lines to find', wholeNumber(1, 256), 1)
    .option('--json', 'print only the final result, as JSON')
    .addOption(variantOption())
    .addOption(languageOption('the language in which moves are shown'))
    .addOption(figurinesOption())
    .action(async (fields: string[], options: AnalyseOptions, command: Command) => {
      const moveTime = options.moveTime ?? ((options.depth ?? options.nodes) ? undefined : DEFAULT_MOVE_TIME);
      const { runAnalysis } = await import('./analyse/run-analysis.js');
      await runAnalysis(fields.length > 0 ? fields.join(' ') : undefined, { ...options, moveTime }, command);
    });

export const reviewCommand = (): Command =>
  new Command('review')
    .description('print games with evaluations, marks and better lines, and their accuracies on standard error')
    .addArgument(filesArgument())
    .option('--engine <command>', 'a UCI engine to use, such as stockfish (default: the built-in one)')
    .addOption(depthOption('search each position to this depth'))
    .addOption(nodesOption('search each position for this many nodes'))
    .addOption(moveTimeOption('search each position for this long'))
    .option(
      '--workers <count>',
      'how many engines search at once (default: one a core up to 4, or 1 with --engine)',
      wholeNumber(1, MOST_WORKERS),
    )
    .option('--replace', 'search again where a game has evaluations, and drop those')
    .addOption(encodingOption())
    .addOption(languageOption("the language of the files' moves"))
    .action(async (files: string[], options: ReviewOptions, command: Command) => {
      const { runReview } = await import('./review/run-review.js');
      await runReview(files, options, command);
    });

export const uciCommand = (): Command =>
  new Command('uci').description('be a UCI engine, for a chess GUI or a tournament manager').action(async () => {
    const { createSession } = await import('./uci/session.js');
    const session = createSession(console.log);
    for await (const line of createInterface({ input: process.stdin })) {
      if ((await session.obey(line)) === 'quit') break;
    }
    await session.finish();
    // A GUI keeps the pipe open after `quit`.
    process.stdin.destroy();
  });
