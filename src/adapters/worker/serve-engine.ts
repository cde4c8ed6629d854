import { createMemory, type SearchMemory } from '../../core/engine/memory.js';
import { searchWithPauses } from '../../core/engine/search.js';
import { isRules, type Rules } from '../../core/rules/rules.js';
import type { Variant } from '../../core/values/position.js';
import { fingerprintOf, type SearchReply, type SearchRequest, type WorkerRequest } from './messages.js';
import { warmUp } from './warm-up.js';

interface Port {
  postMessage(reply: SearchReply): void;
  addEventListener(type: 'message', listener: (event: { data: WorkerRequest }) => void): void;
}

/** In milliseconds. A thread hears no message while it searches, so it pauses this often. */
const SLICE = 8;
const HEARTBEAT_INTERVAL = 100;

/** Calls an action once the thread has heard the messages that are waiting. */
type Defer = (action: () => void) => void;

/** A browser would idle for 4 ms before a timer, but not before a message. */
function deferByMessage(): Defer {
  const { port1, port2 } = new MessageChannel();
  const waiting: (() => void)[] = [];
  port1.onmessage = () => waiting.shift()?.();
  return (action) => {
    waiting.push(action);
    port2.postMessage(null);
  };
}

/** Searches in slices. It returns a function that ends the search at once, with the result so far. */
function beginSearch(
  port: Port,
  defer: Defer,
  rules: Rules,
  memory: SearchMemory | undefined,
  request: SearchRequest,
): () => void {
  const { id, options, sentAt } = request;
  const waited = Math.max(0, Date.now() - sentAt);
  let [sliceEnd, lastBeat, isStopped] = [0, performance.now(), false];
  const slices = searchWithPauses<Variant>(
    JSON.parse(request.game),
    {
      ...options,
      clock: options.clock && { ...options.clock, timeLeft: options.clock.timeLeft - waited },
      rules,
      memory,
      now: () => performance.now(),
      onProgress: (result) => port.postMessage({ type: 'progress', id, result }),
      shouldStop() {
        if (performance.now() - lastBeat > HEARTBEAT_INTERVAL) {
          lastBeat = performance.now();
          port.postMessage({ type: 'alive', id });
        }
        return isStopped;
      },
    },
    () => !isStopped && performance.now() >= sliceEnd,
  );
  const advance = (): void => {
    sliceEnd = performance.now() + SLICE;
    const { done, value: result } = slices.next();
    if (!done) defer(advance);
    else if (result) port.postMessage({ type: 'done', id, result });
  };
  advance();
  return () => {
    isStopped = true;
    advance();
  };
}

/**
 * Makes this Web Worker or worker thread an engine for `enginePlayer`, which plays the given variants.
 *
 * @example serveEngine([myVariant]);
 */
export function serveEngine(variants: readonly Rules[]): void {
  if (!Array.isArray(variants) || !variants.every(isRules))
    throw new TypeError("serveEngine needs an array of variants' rules. Unwrap what defineVariant returns");
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  const port = (threads?.parentPort ?? globalThis) as unknown as Port;
  if (!port.postMessage || 'document' in port) throw new TypeError('serveEngine must be called in a worker');

  const known = new Map(variants.map((rules) => [fingerprintOf(rules), rules]));
  let memory: SearchMemory | undefined;
  // Node would hear nothing from the parent for as long as a channel of the thread's own stayed busy.
  const defer = threads ? setImmediate : deferByMessage();
  let endWork: (() => void) | undefined;
  port.addEventListener('message', ({ data: request }) => {
    endWork?.();
    endWork = undefined;
    if (request.type === 'stop') return;
    const rules = known.get(request.fingerprint);
    if (request.type === 'warmUp') endWork = rules && warmUp(rules);
    else if (!rules) port.postMessage({ type: 'unknownVariant', id: request.id });
    else {
      memory ??= createMemory(request.megabytes);
      endWork = beginSearch(port, defer, rules, request.isFresh ? undefined : memory, request);
    }
  });
}
