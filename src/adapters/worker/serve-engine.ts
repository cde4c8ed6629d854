import { createMemory, type SearchMemory } from '../../core/engine/memory.js';
import { search } from '../../core/engine/search.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Variant } from '../../core/values/position.js';
import { fingerprintOf, type SearchReply, type SearchRequest, type WorkerRequest } from './messages.js';
import { warmUp } from './warm-up.js';

interface Port {
  postMessage(reply: SearchReply): void;
  addEventListener(type: 'message', listener: (event: { data: WorkerRequest }) => void): void;
}

const HEARTBEAT_INTERVAL = 100;

function answer(port: Port, rules: Rules, memory: SearchMemory, request: SearchRequest): void {
  const { id, options, stopped, sentAt } = request;
  const waited = Math.max(0, Date.now() - sentAt);
  let lastBeat = performance.now();
  const result = search<Variant>(JSON.parse(request.game), {
    ...options,
    clock: options.clock && { ...options.clock, timeLeft: options.clock.timeLeft - waited },
    rules,
    memory: request.isFresh ? undefined : memory,
    now: () => performance.now(),
    onProgress: (progress) => port.postMessage({ type: 'progress', id, result: progress }),
    shouldStop() {
      if (performance.now() - lastBeat > HEARTBEAT_INTERVAL) {
        lastBeat = performance.now();
        port.postMessage({ type: 'alive', id });
      }
      return stopped !== null && Atomics.load(stopped, 0) >= id;
    },
  });
  port.postMessage({ type: 'done', id, result });
}

/**
 * Makes this Web Worker or worker thread an engine for `enginePlayer`, which plays the given variants.
 *
 * @example serveEngine([myVariant]);
 */
export function serveEngine(variants: readonly Rules[]): void {
  if (!Array.isArray(variants) || !variants.every((rules) => rules?.definition))
    throw new TypeError("serveEngine needs an array of variants' rules. Unwrap what defineVariant returns");
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  const port = (threads?.parentPort ?? globalThis) as unknown as Port;
  if (!port.postMessage || 'document' in port) throw new TypeError('serveEngine must be called in a worker');

  const known = new Map(variants.map((rules) => [fingerprintOf(rules), rules]));
  let memory: SearchMemory | undefined;
  let endWarmUp: (() => void) | undefined;
  port.addEventListener('message', ({ data: request }) => {
    const rules = known.get(request.fingerprint);
    endWarmUp?.();
    if (request.type === 'warmUp') {
      endWarmUp = rules && warmUp(rules);
      return;
    }
    memory ??= createMemory(request.megabytes);
    if (rules) answer(port, rules, memory, request);
    else port.postMessage({ type: 'unknownVariant', id: request.id });
  });
}
