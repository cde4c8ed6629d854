import { Command } from 'commander';
import { encodingOption, filesArgument, moveTimeOption, wholeNumber } from './arguments.js';
import { languageOption } from './notation.js';
import type { ReviewOptions } from './review/run-review.js';

const MOST_WORKERS = 64;

export const reviewCommand = (): Command =>
  new Command('review')
    .description('print games with evaluations, marks and better lines, and their accuracies on standard error')
    .addArgument(filesArgument())
    .option('--engine <command>', 'a UCI engine to use, such as stockfish (default: the built-in one)')
    .option('--depth <plies>', 'search each position to this depth', wholeNumber(1, 100))
    .option('--nodes <count>', 'search each position for this many nodes', wholeNumber(1, Number.MAX_SAFE_INTEGER))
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
