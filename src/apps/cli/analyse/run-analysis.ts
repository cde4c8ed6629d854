import type { Command } from 'commander';
import { describeEnding, type Position, type Rules, type SanOptions, type Variant } from 'tabiya';
import type { SearchResult } from 'tabiya/engine';
import { createGameKit } from 'tabiya/machines';
import { createAnalyserMachine, enginePlayer, formatLine, formatScore } from 'tabiya/players';
import { createActor, waitFor } from 'xstate';
import { orExit } from '../arguments.js';
import { spell } from '../notation.js';

export interface AnalyseOptions extends SanOptions {
  readonly variant: Rules;
  readonly depth?: number;
  readonly nodes?: number;
  readonly moveTime?: number | undefined;
  readonly lines: number;
  readonly json?: boolean;
}

const rows = (
  rules: Rules,
  position: Position<Variant>,
  { lines }: SearchResult<Variant>,
  notation: SanOptions,
): string =>
  lines
    .map(
      (one) =>
        `depth ${String(one.depth).padStart(2)} ${formatScore(one, position.turn).padStart(7)}  ${formatLine(rules, position, one.line, notation)}`,
    )
    .join('\n');

/** Prints a position's best lines as the search deepens, and then its best move. */
export async function runAnalysis(fen: string | undefined, options: AnalyseOptions, command: Command): Promise<void> {
  const { variant: rules, depth, nodes, moveTime, lines, json, language, figurines } = options;
  const notation = { language, figurines };
  const game = orExit(command, createGameKit(rules).newGame({ fen }));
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
    const text = state.context.result && !json ? rows(rules, position, state.context.result, notation) : '';
    if (text !== printed) console.log(lines > 1 ? `${text}\n` : text);
    printed = text;
    return !state.matches({ running: 'analysing' });
  });
  analyser.stop();
  if (error) command.error(`error: ${error.message}`);
  if (json) console.log(JSON.stringify(result));
  else if (!result?.move) console.log(`${describeEnding(game)} (${game.result})`);
  else
    console.log(`Best move: ${spell(rules, position, result.move, notation)} (${formatScore(result, position.turn)})`);
}
