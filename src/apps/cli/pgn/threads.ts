import { on } from 'node:events';
import { type MessagePort, Worker, workerData } from 'node:worker_threads';
import { aroundClues, clueOf } from './clues.js';
import { doJob, type Findings, type Job } from './job.js';

interface Helper {
  readonly worker: Worker;
  /** Takes the findings of each part that it has been sent, in order. */
  readonly waiting: ((findings: Findings[]) => void)[];
}

/** Enough parts to keep a helper busy while the main thread reads one itself. */
const QUEUE_LENGTH = 3;

async function findingsIn(job: Job, text: string, line: number): Promise<Findings[]> {
  const all: Findings[] = [];
  const clue = job.criteria && clueOf(job.criteria);
  await doJob(job, [clue ? aroundClues(text, clue) : text], line, (findings) => all.push(findings));
  return all;
}

/** Shares one job among threads. A helper is started when the others are busy, and the main thread takes what none can. */
export class Threads {
  private readonly helpers: Helper[] = [];

  /** `program` is the module that calls `serveJob` in any thread but the main one. */
  constructor(
    private readonly program: URL,
    private readonly job: Job,
    private readonly count: number,
  ) {}

  /** How many parts are worth starting ahead of the one that is printed next. */
  get lead(): number {
    return 2 * QUEUE_LENGTH * this.count;
  }

  read(text: string, line: number): Promise<Findings[]> {
    const helper = this.helpers.find(({ waiting }) => waiting.length < QUEUE_LENGTH) ?? this.startHelper();
    if (!helper) return findingsIn(this.job, text, line);
    helper.worker.postMessage([text, line]);
    return new Promise((resolve) => helper.waiting.push(resolve));
  }

  async stop(): Promise<void> {
    await Promise.all(this.helpers.map(({ worker }) => worker.terminate()));
  }

  private startHelper(): Helper | null {
    if (this.helpers.length + 1 >= this.count) return null;
    // With no listener for its errors, a helper that fails ends the program, as the main thread would.
    const helper: Helper = { worker: new Worker(this.program, { workerData: this.job }), waiting: [] };
    helper.worker.on('message', (findings: Findings[]) => helper.waiting.shift()?.(findings));
    this.helpers.push(helper);
    return helper;
  }
}

/** A helper's life. */
export async function serveJob(port: MessagePort): Promise<void> {
  for await (const [[text, line]] of on(port, 'message')) {
    port.postMessage(await findingsIn(workerData, text, line));
  }
}
