import { availableParallelism } from 'node:os';
import type { InputFile } from './input-file.js';
import { doJob, type Findings, type Job } from './job.js';
import { Cutter } from './parts.js';
import { Threads } from './threads.js';

export interface Reading {
  readonly job: Job;
  /** The program's own module, which its other threads run too. */
  readonly program: URL;
  /** Default: one for each core. */
  readonly threads: number | undefined;
}

/** Does a job on each game of some files. `take` is given the same, in the same order, however many threads share it. */
export async function readFiles(
  files: readonly InputFile[],
  { job, program, threads: count = availableParallelism() }: Reading,
  take: (file: InputFile, findings: Findings) => Promise<void>,
): Promise<void> {
  const threads = new Threads(program, job, count);
  const cutter = new Cutter();

  /** The taking that is under way. Each step waits for the one before. */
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
          for (const findings of await found) await take(file, findings);
        });
      } else {
        await steps.at(-1);
        await doJob(job, text, line, (findings) => take(file, findings));
      }
    }
    await inTurn(() => file.close());
  }
  await steps.at(-1);
  await threads.stop();
}
