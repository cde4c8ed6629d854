import type { AnyWorker } from './link.js';

/** Starts the worker that ships beside this module. Node's modules are asked for here, so that no bundler meets them. */
export function startStockWorker(): AnyWorker {
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  // Bundlers find a worker by exactly this expression.
  if (!threads) return new Worker(new URL('./engine-worker.js', import.meta.url), { type: 'module' });
  // Written otherwise, or they would ship the file a second time as an asset.
  const here = import.meta.url;
  // A thread refuses some of the flags that it would inherit, such as --input-type.
  return new threads.Worker(new URL('./engine-worker.js', here), { execArgv: [] });
}
