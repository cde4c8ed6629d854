import { createInterface } from 'node:readline';
import { Command } from 'commander';
import type { AnalyseOptions } from './analyse/run-analysis.js';
import { moveTimeOption, variantOption, wholeNumber } from './arguments.js';
import { figurinesOption, languageOption } from './notation.js';

const DEFAULT_MOVE_TIME = 3000;

export const analyseCommand = (): Command =>
  new Command('analyse')
    .alias('analyze')
    .description('find the best lines in a position')
    .argument('[fen...]', 'the position, with or without quotes (default: the starting position)')
    .option('--depth <plies>', 'stop at this depth', wholeNumber(1, 100))
    .option('--nodes <count>', 'stop after this many nodes', wholeNumber(1, Number.MAX_SAFE_INTEGER))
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
