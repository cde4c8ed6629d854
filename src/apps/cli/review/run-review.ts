import type { Command } from 'commander';
import type { Language } from 'tabiya';
import { type PgnGame, type PgnGameWithText, toPgn } from 'tabiya/pgn';
import { type AnalyseGameOptions, type AnalysisProgress, createReviewer, uciPlayer } from 'tabiya/players';
import { reviewGame } from 'tabiya/review';
import { allVariants } from 'tabiya/variants';
import { count, print } from '../output.js';
import { GameTexts } from '../pgn/game-texts.js';
import { gamesIn, inputFiles } from '../pgn/open-files.js';
import { ProblemLog } from '../pgn/problem-log.js';
import { progressBar } from '../pgn/progress.js';
import { TABLE_HEAD, tableRows } from './table.js';

export interface ReviewOptions
  extends Pick<AnalyseGameOptions, 'depth' | 'nodes' | 'moveTime' | 'workers' | 'replace'> {
  readonly engine?: string;
  readonly language?: Language;
}

/** Prints each game as soon as it is done. One that cannot be reviewed is reported, and printed as it stood. */
export async function runReview(paths: readonly string[], given: ReviewOptions, command: Command): Promise<void> {
  const { depth, nodes, moveTime, workers, replace, language } = given;
  const engine = given.engine ? uciPlayer({ command: given.engine }) : undefined;
  const variants = allVariants;
  const log = new ProblemLog(process.stderr);
  const texts = new GameTexts();
  let games = 0;
  let reviewed = 0;

  const bar = progressBar('game {game}');
  const onProgress = ({ done, total }: AnalysisProgress): void =>
    done === 0 ? bar.start(total, 0, { game: games }) : bar.update(done);
  const reviewer = createReviewer({ engine, depth, nodes, moveTime, workers, replace, variants, onProgress });

  const annotated = async (game: PgnGame): Promise<PgnGame | null> => {
    if (game.problems.some(({ cutsMainLine }) => cutsMainLine)) return null;
    try {
      return await reviewer.analyseGame(game).finally(() => bar.stop());
    } catch (error) {
      const { message, cause } = error as Error & { cause?: { kind: string } };
      if (!cause) throw error;
      if (cause.kind === 'cannot-start') command.error(`error: ${message}`);
      await log.report(`Game ${games}`, message);
      return null;
    }
  };

  try {
    for await (const game of gamesIn(await inputFiles(command, paths, log), { withText: true, language })) {
      games++;
      log.progress?.hide();
      const result = await annotated(game);
      const text = result ? toPgn(result, { language, variants }) : `${(game as PgnGameWithText).text}\n`;
      await print(process.stdout, texts.next(`${text}\n`));
      const review = result && reviewGame(result, { variants });
      if (review?._tag !== 'Right') continue;
      await print(process.stderr, (reviewed++ === 0 ? TABLE_HEAD : '') + tableRows(games, game, review.right));
    }
  } finally {
    reviewer.close();
  }
  await log.close(`${reviewed} of ${count(games, 'game')} reviewed`);
}
