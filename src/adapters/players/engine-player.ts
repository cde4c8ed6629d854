import type { PlayerLogic } from '../../../machines/match/player.js';
import { aMemorySize } from '../../core/engine/memory.js';
import { aLevel, aSeed, type SearchResult } from '../../core/engine/options.js';
import { aFunction } from '../../core/input/fields.js';
import { checkOptions } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Variant } from '../../core/values/position.js';
import { fingerprintOf, type SearchReply, type WorkerRequest } from '../worker/messages.js';
import { type Engine, type EngineListener, engineActor } from './engine-actor.js';
import { type ThinkingOptions, thinkingOptions } from './limits.js';
import { type AnyWorker, type Link, linkToWorker } from './link.js';

/** Starts the worker that ships beside this module. Node's modules are asked for here, so that no bundler meets them. */
function startStockWorker(): AnyWorker {
  const threads = globalThis.process?.getBuiltinModule?.('node:worker_threads');
  // Bundlers find a worker by exactly this expression.
  if (!threads) return new Worker(new URL('./engine-worker.js', import.meta.url), { type: 'module' });
  // Written otherwise, or they would ship the file a second time as an asset.
  const here = import.meta.url;
  // A thread refuses some of the flags that it would inherit, such as --input-type.
  return new threads.Worker(new URL('./engine-worker.js', here), { execArgv: [] });
}

export interface EnginePlayerOptions extends ThinkingOptions {
  /** From 1, a beginner, to the default of 10, full strength. */
  readonly level?: number | undefined;
  /** Decides a weaker level's mistakes. Default: a random one for each search. */
  readonly seed?: number | undefined;
  /** The size of the engine's memory, from 1 to 1,024. Default: 16. */
  readonly megabytes?: number | undefined;
  /** Starts a worker of your own, which calls `serveEngine`. Default: one that plays every variant that ships. */
  readonly worker?: (() => AnyWorker) | undefined;
}

/** A page may share memory with its workers only if it is cross-origin isolated. */
const sharedFlag = (): Int32Array | null =>
  globalThis.crossOriginIsolated === false ? null : new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

function openWorkerEngine(options: EnginePlayerOptions, rules: Rules, listener: EngineListener): Engine {
  const { level, seed, megabytes, worker = startStockWorker } = options;
  const stopped = sharedFlag();
  const fingerprint = fingerprintOf(rules);
  let lastId = 0;
  let search: { readonly id: number; latest: SearchResult<Variant> | null; isHurried: boolean } | null = null;
  let hasReplied = false;

  const connect = (): Link<WorkerRequest> => {
    const made: Link<WorkerRequest> = linkToWorker(worker(), {
      onMessage,
      onLoss(cause) {
        if (link !== made) return;
        if (hasReplied) listener.onFailure('crashed', `crashed: ${cause}`);
        else listener.onFailure('cannot-start', `could not start: ${cause}`);
      },
    });
    made.send({ type: 'warmUp', fingerprint });
    return made;
  };
  let link: Link<WorkerRequest> | null = connect();

  // A thread hears no message while it searches: it either reads the flag, or is ended. Chromium lets a busy worker
  // run on for two seconds after that, so the flag is raised even for one that is being ended.
  const raiseFlag = (): void => void (stopped && Atomics.store(stopped, 0, lastId));
  const close = (): void => {
    raiseFlag();
    link?.close();
    link = search = null;
  };
  /** The new worker loads and warms up while there is nothing to search. */
  const replaceWorker = (): void => {
    close();
    try {
      link = connect();
    } catch {
      // The next search tries again, and reports the failure.
    }
  };
  const cancel = (): void => {
    if (search && !stopped) replaceWorker();
    raiseFlag();
    search = null;
  };
  const finish = (result: SearchResult<Variant>): void => {
    search = null;
    listener.onDone(result);
  };
  const hurry = (): void => {
    if (!search) return;
    const { latest } = search;
    search.isHurried = true;
    if (stopped) raiseFlag();
    else if (latest) {
      replaceWorker();
      finish(latest);
    }
  };

  function onMessage(reply: SearchReply): void {
    hasReplied = true;
    if (!search || reply.id !== search.id) return;
    listener.onLife();
    if (reply.type === 'done') finish(reply.result);
    else if (reply.type === 'unknownVariant')
      listener.onFailure(
        'unsupported',
        `does not know this ${rules.name}: give it a worker that passes it to serveEngine`,
      );
    else if (reply.type === 'progress') {
      search.latest = reply.result;
      if (search.isHurried) hurry();
      else listener.onProgress(reply.result);
    }
  }

  return {
    think({ game: { start, history, position }, limits, isFresh }) {
      search = { id: ++lastId, latest: null, isHurried: false };
      link ??= connect();
      link.send({
        type: 'search',
        id: search.id,
        fingerprint,
        game: JSON.stringify({ start, history, position }),
        options: { ...limits, level, seed: seed ?? Math.floor(Math.random() * 2 ** 32) },
        megabytes,
        isFresh,
        sentAt: Date.now(),
        stopped,
      });
    },
    hurry,
    cancel,
    close,
  };
}

/**
 * This library's engine as a player, in a Web Worker or a worker thread that lives as long as the actor.
 *
 * @example createMatchMachine({ white: humanPlayer, black: enginePlayer({ level: 4 }) })
 */
export function enginePlayer(options: EnginePlayerOptions = {}): PlayerLogic {
  checkOptions(options, {
    ...thinkingOptions(),
    level: aLevel,
    megabytes: aMemorySize,
    seed: aSeed,
    worker: aFunction,
  });
  return engineActor('The engine', options, (rules, listener) => openWorkerEngine(options, rules, listener));
}
