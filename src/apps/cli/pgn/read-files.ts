import type { Command } from 'commander';
import { count, print } from '../output.js';
import { SeenGames } from './duplicates.js';
import type { InputFile } from './input-file.js';
import { doJob, type Findings, type Job } from './job.js';
import { inputFiles } from './open-files.js';
import { Cutter } from './parts.js';
import { ProblemLog } from './problem-log.js';
import { Threads } from './threads.js';

export interface Reading {
  readonly job: Job;
  /** Where the problems and the last line go. */
  readonly log: NodeJS.WritableStream;
  /** The program's own module, which its other threads run too. */
  readonly program: URL;
  readonly threads: number;
}

/** Prints what a job finds, and counts the games. */
class Printer {
  taken = 0;
  private readonly seen = new SeenGames();

  constructor(private readonly log: ProblemLog) {}

  async print(file: InputFile, { taken, games }: Findings): Promise<void> {
    this.taken += taken;
    let unprinted = '';
    for (const { problems, output, identity } of games) {
      if (problems.length > 0) {
        await this.write(unprinted);
        unprinted = '';
        for (const problem of problems) await file.report(problem);
      }
      if (identity === null || this.seen.isNew(identity)) unprinted += output;
      else this.taken--;
    }
    await this.write(unprinted);
  }

  private write(text: string): Promise<void> {
    if (text !== '' && process.stdout.isTTY) this.log.progress?.hide();
    return print(process.stdout, text);
  }
}

/**
 * Does a job on each game of a command's files, and prints the same, in the same order, however many threads share it.
 * Gives the number of games that were taken.
 */
export async function readFiles(command: Command, paths: readonly string[], reading: Reading): Promise<number> {
  const { job } = reading;
  const log = new ProblemLog(reading.log);
  const files = await inputFiles(command, paths, log);
  const threads = new Threads(reading.program, job, reading.threads);
  const printer = new Printer(log);
  const cutter = new Cutter();

  /** The printing that is under way. Each step waits for the one before. */
  const steps: Promise<void>[] = [];
  const inTurn = async (step: () => Promise<void>): Promise<void> => {
    steps.push(Promise.resolve(steps.at(-1)).then(step));
    if (steps.length > threads.lead) await steps.shift();
  };

  for (const file of files) {
    for await (const { line, text } of cutter.partsOf(file)) {
      if (typeof text === 'string') {
        const found = threads.read(text, line);
        await inTurn(async () => {
          for (const findings of await found) await printer.print(file, findings);
        });
      } else {
        await steps.at(-1);
        await doJob(job, text, line, (findings) => printer.print(file, findings));
      }
    }
    await inTurn(() => file.close());
  }
  await steps.at(-1);
  await threads.stop();
  await log.close(count(printer.taken, 'game'));
  return printer.taken;
}
