import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Whether this process was started by `runPool`. */
export const isPoolWorker = process.send !== undefined;

/** Runs this script again in `concurrency` processes, hands them the jobs in order, and reports each answer as it comes. */
export const runPool = async (jobs, concurrency, onAnswer) => {
  const waiting = [...jobs];
  const work = async () => {
    const child = fork(process.argv[1], process.argv.slice(2));
    child.on('exit', (code) => {
      if (code !== 0) throw new Error(`A worker failed, with exit code ${code}`);
    });
    await once(child, 'message');
    for (let job = waiting.shift(); job !== undefined; job = waiting.shift()) {
      child.send(job);
      const [answer] = await once(child, 'message');
      onAnswer(answer, job);
    }
    child.disconnect();
  };
  await Promise.all(Array.from({ length: Math.min(concurrency, jobs.length) }, work));
};

/** The other end of `runPool`. */
export const serveJobs = (answer) => {
  process.on('message', async (job) => process.send(await answer(job)));
  process.on('disconnect', () => process.exit());
  process.send('ready');
};
