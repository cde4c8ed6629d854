import { Worker } from 'node:worker_threads';
import { playAll } from './matches.js';

console.log(await playAll(() => new Worker(new URL('./own-worker.js', import.meta.url))));
