import { Command } from 'commander';
import { describeEnding, type Position, type Rules, unwrap, type Variant } from 'tabiya';
import type { SearchResult } from 'tabiya/engine';
import { createGameKit } from 'tabiya/machines';
import { createAnalyserMachine, enginePlayer, formatLine, formatScore } from 'tabiya/players';
import { createActor, waitFor } from 'xstate';
import { moveTimeOption, orExit, variantOption, wholeNumber } from './arguments.js';

interface AnalyseOptions {
  readonly variant: Rules;
  readonly depth?: number;
  readonly nodes?: number;
  readonly moveTime?: number;
  readonly lines: number;
  readonly json?: boolean;
}

const DEFAULT_MOVE_TIME = 3000;

const rows = (rules: Rules, position: Position<Variant>, { lines }: SearchResult<Variant>): string =>
  lines
    .map(
      (one) =>
        `depth ${String(one.depth).padStart(2)} ${formatScore(one, position.turn).padStart(7)}  ${formatLine(rules, position, one.line)}`,
    )
    .join('\n');

async function analyse(fields: string[], options: AnalyseOptions, command: Command): Promise<void> {
  const { variant: rules, depth, nodes, lines, json } = options;
  const moveTime = options.moveTime ?? ((depth ?? nodes) ? undefined : DEFAULT_MOVE_TIME);
  const game = orExit(command, createGameKit(rules).newGame({ fen: fields.length > 0 ? fields.join(' ') : undefined }));
  const { position } = game;
  const analyser = createActor(
    createAnalyserMachine({ rules, engine: enginePlayer({ depth, nodes, moveTime, lines }) }),
  ).start();
  process.once('SIGINT', () => analyser.send({ type: 'stop' }));
  analyser.send({ type: 'analyse', game });

  let printed = '';
  const {
    context: { result, error },
  } = await waitFor(analyser, (state) => {
    const text = state.context.result && !json ? rows(rules, position, state.context.result) : '';
    if (text !== printed) console.log(lines > 1 ? `${text}\n` : text);
    printed = text;
    return !state.matches({ running: 'analysing' });
  });
  analyser.stop();
  if (error) command.error(`error: ${error.message}`);
  if (json) console.log(JSON.stringify(result));
  else if (!result?.move) console.log(`${describeEnding(game)} (${game.result})`);
  else console.log(`Best move: ${unwrap(rules.toSan(position, result.move))} (${formatScore(result, position.turn)})`);
}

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
    .action(analyse);
