import { Command } from 'commander';
import { encodingOption, filesArgument, threadsOption, variantOption, wholeNumber } from './arguments.js';
import type { MakeOptions } from './book/make.js';
import type { MovesOptions } from './book/moves.js';
import { figurinesOption, languageOption } from './notation.js';

const aCount = wholeNumber(1, 1_000_000_000);

const makeCommand = (program: URL): Command =>
  new Command('make')
    .description('make a Polyglot book from the main lines of PGN games')
    .addArgument(filesArgument())
    .requiredOption('-o, --output <file>', 'the book to write, such as book.bin')
    .option('--max-plies <count>', 'how many plies of each game to take (default: 30)', aCount)
    .option('--min-games <count>', 'how often a move must have been played (default: 1)', aCount)
    .addOption(encodingOption())
    .addOption(languageOption("the language of the files' moves"))
    .addOption(threadsOption())
    .action(async (files: string[], options: MakeOptions, command: Command) => {
      const { make } = await import('./book/make.js');
      await make(files, options, command, program);
    });

const movesCommand = (): Command =>
  new Command('moves')
    .description("list a Polyglot book's moves in a position, with their weights")
    .argument('<book>', 'the book, such as book.bin')
    .argument('[moves...]', 'the moves that lead to the position, with or without their numbers')
    .option('--fen <fen>', 'the position to start from')
    .addOption(variantOption('standard or chess960'))
    .addOption(languageOption('the language in which moves are typed and shown'))
    .addOption(figurinesOption())
    .action(async (path: string, line: string[], options: MovesOptions, command: Command) => {
      const { listMoves } = await import('./book/moves.js');
      listMoves(path, line.join(' '), options, command);
    });

/** `program` is the module that the threads of `make` run. */
export const bookCommand = (program: URL): Command =>
  new Command('book')
    .description('make and read opening books')
    .addCommand(makeCommand(program))
    .addCommand(movesCommand());
