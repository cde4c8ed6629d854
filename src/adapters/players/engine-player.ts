import type { PlayerLogic } from '../../../machines/match/player.js';
import { aMemorySize } from '../../core/engine/memory.js';
import { aLevel, aRating, aSeed, checkOneStrength, type SearchResult } from '../../core/engine/options.js';
import { aFunction, expectation } from '../../core/input/fields.js';
import { checkOptions } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';
import type { Move, MoveInput } from '../../core/values/move.js';
import type { Position, Variant } from '../../core/values/position.js';
import { fingerprintOf, type SearchReply, type WorkerRequest } from '../worker/messages.js';
import { type Engine, type EngineListener, engineActor } from './engine-actor.js';
import { type ThinkingOptions, thinkingOptions } from './limits.js';
import { type AnyWorker, linkToWorker } from './link.js';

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
  /** In place of `level`: a rating from the first of `LEVEL_RATINGS` to the last. */
  readonly elo?: number | undefined;
  /** Decides a weaker level's mistakes, and the choice of book moves. Default: a random one for each search. */
  readonly seed?: number | undefined;
  /** The size of the engine's memory, from 1 to 1,024. Default: 16. */
  readonly megabytes?: number | undefined;
  /**
   * Gives a move to play without a search, or null. It is a function so that a page with no book ships no code for one.
   *
   * @example enginePlayer({ book: (position, seed) => chooseBookMove(book, position, seed) })
   */
  readonly book?: ((position: Position<Variant>, seed: number) => MoveInput<Variant> | null | undefined) | undefined;
  /** Starts a worker of your own, which calls `serveEngine`. Default: one that plays every variant that ships. */
  readonly worker?: (() => AnyWorker) | undefined;
}

const bookResult = (move: Move<Variant>): SearchResult<Variant> => {
  const unscored = { score: 0, mate: null, depth: 0, line: [move] };
  return { move, ...unscored, lines: [unscored], selectiveDepth: 0, nodes: 0 };
};

function openWorkerEngine(options: EnginePlayerOptions, rules: Rules, listener: EngineListener): Engine {
  const { level, elo, seed: givenSeed, megabytes, book, worker = startStockWorker } = options;
  const fingerprint = fingerprintOf(rules);
  let lastId = 0;
  let isSearching = false;
  let hasReplied = false;

  const link = linkToWorker<WorkerRequest, SearchReply>(worker(), {
    onMessage(reply) {
      hasReplied = true;
      if (!isSearching || reply.id !== lastId) return;
      listener.onLife();
      if (reply.type === 'progress') listener.onProgress(reply.result);
      else if (reply.type === 'done') {
        isSearching = false;
        listener.onDone(reply.result);
      } else if (reply.type === 'unknownVariant') {
        listener.onFailure(
          'unsupported',
          `does not know this ${rules.name}: give it a worker that passes it to serveEngine`,
        );
      }
    },
    onLoss(cause) {
      if (hasReplied) listener.onFailure('crashed', `crashed: ${cause}`);
      else listener.onFailure('cannot-start', `could not start: ${cause}`);
    },
  });
  link.send({ type: 'warmUp', fingerprint });

  const hurry = (): void => {
    if (isSearching) link.send({ type: 'stop' });
  };
  const cancel = (): void => {
    hurry();
    isSearching = false;
  };
  return {
    think({ game: { start, history, position }, limits, isFresh, isForPlay }) {
      const seed = givenSeed ?? Math.floor(Math.random() * 2 ** 32);
      const known = isForPlay && book?.(position, seed);
      if (known) return listener.onDone(bookResult(unwrap(rules.describeMove(position, known)).move));
      isSearching = true;
      link.send({
        type: 'search',
        id: ++lastId,
        fingerprint,
        game: JSON.stringify({ start, history, position }),
        options: { ...limits, level, elo, seed },
        megabytes,
        isFresh,
        sentAt: Date.now(),
      });
    },
    hurry,
    cancel,
    close() {
      cancel();
      link.close();
    },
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
    elo: aRating,
    megabytes: aMemorySize,
    seed: aSeed,
    book: expectation('a function, such as (position, seed) => chooseBookMove(book, position, seed)', aFunction.holds),
    worker: aFunction,
  });
  checkOneStrength(options);
  return engineActor('The engine', options, (rules, listener) => openWorkerEngine(options, rules, listener));
}
