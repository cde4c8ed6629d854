import type { Command } from 'commander';
import { count, print } from '../output.js';
import { SeenGames } from './duplicates.js';
import { GameTexts } from './game-texts.js';
import type { InputFile } from './input-file.js';
import type { Findings } from './job.js';
import { inputFiles } from './open-files.js';
import { ProblemLog } from './problem-log.js';
import { type Reading, readFiles } from './read-files.js';

/** Prints what a job finds, and counts the games. */
class Printer {
  taken = 0;
  private readonly seen = new SeenGames();

  constructor(
    private readonly log: ProblemLog,
    private readonly texts: GameTexts | null,
  ) {}

  async print(file: InputFile, { taken, games }: Findings): Promise<void> {
    this.taken += taken;
    let unprinted = '';
    for (const { problems, output, identity } of games) {
      if (problems.length > 0) {
        await this.write(unprinted);
        unprinted = '';
        for (const problem of problems) await file.report(problem);
      }
      if (identity === null || this.seen.isNew(identity)) unprinted += this.texts?.next(output) ?? output;
      else this.taken--;
    }
    await this.write(unprinted);
  }

  private write(text: string): Promise<void> {
    if (text !== '' && process.stdout.isTTY) this.log.progress?.hide();
    return print(process.stdout, text);
  }
}

/** Prints what a job finds in a command's files, and gives the number of games. Problems and a last line go to `stream`. */
export async function printGames(command: Command, reading: Reading, stream: NodeJS.WritableStream): Promise<number> {
  const log = new ProblemLog(stream);
  const printer = new Printer(log, reading.job.write === 'text' ? new GameTexts() : null);
  await readFiles(await inputFiles(command, command.args, log), reading, (file, found) => printer.print(file, found));
  await log.close(count(printer.taken, 'game'));
  return printer.taken;
}
