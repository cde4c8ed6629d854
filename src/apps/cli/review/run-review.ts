import { Presets, SingleBar } from 'cli-progress';
import type { Command } from 'commander';
import type { Language } from 'tabiya';
import { type PgnGame, type PgnGameWithText, toPgn } from 'tabiya/pgn';
import { type AnalyseGameOptions, type AnalysisProgress, analyseGame, uciPlayer } from 'tabiya/players';
import { reviewGame } from 'tabiya/review';
import { allVariants } from 'tabiya/variants';
import { count, print } from '../output.js';
import { gamesIn, inputFiles } from '../pgn/open-files.js';
import { ProblemLog } from '../pgn/problem-log.js';
import { TABLE_HEAD, tableRows } from './table.js';

export interface ReviewOptions
  extends Pick<AnalyseGameOptions, 'depth' | 'nodes' | 'moveTime' | 'workers' | 'replace'> {
  readonly engine?: string;
  readonly language?: Language;
}

/** The bar is on standard error, and only if that is a terminal. */
async function analyseWithBar(number: number, game: PgnGame, options: AnalyseGameOptions): Promise<PgnGame> {
  const format = `{bar} {percentage}% game ${number}`;
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  const onProgress = ({ done, total }: AnalysisProgress): void => (done === 0 ? bar.start(total, 0) : bar.update(done));
  return analyseGame(game, { ...options, onProgress }).finally(() => bar.stop());
}

/** Prints each game as soon as it is done. One that cannot be reviewed is reported, and printed as it stood. */
export async function runReview(paths: readonly string[], given: ReviewOptions, command: Command): Promise<void> {
  const { depth, nodes, moveTime, workers, replace, language } = given;
  const engine = given.engine ? uciPlayer({ command: given.engine }) : undefined;
  const variants = allVariants;
  const log = new ProblemLog(process.stderr);
  let games = 0;
  let reviewed = 0;

  const annotated = async (game: PgnGame): Promise<PgnGame | null> => {
    if (game.problems.some(({ cutsMainLine }) => cutsMainLine)) return null;
    try {
      return await analyseWithBar(games, game, { engine, depth, nodes, moveTime, workers, replace, variants });
    } catch (error) {
      const { message, cause } = error as Error & { cause?: { kind: string } };
      if (!cause) throw error;
      if (cause.kind === 'cannot-start') command.error(`error: ${message}`);
      await log.report(`Game ${games}`, message);
      return null;
    }
  };

  for await (const game of gamesIn(await inputFiles(command, paths, log), { withText: true, language })) {
    games++;
    log.progress?.hide();
    const result = await annotated(game);
    await print(process.stdout, result ? `${toPgn(result)}\n` : `${(game as PgnGameWithText).text}\n\n`);
    const review = result && reviewGame(result, { variants });
    if (review?._tag !== 'Right') continue;
    await print(process.stderr, (reviewed++ === 0 ? TABLE_HEAD : '') + tableRows(games, game, review.right));
  }
  await log.close(`${reviewed} of ${count(games, 'game')} reviewed`);
}
