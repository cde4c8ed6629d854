import { once } from 'node:events';
import type { Move, Variant } from 'tabiya';
import { type Book, chooseBookMove } from 'tabiya/books';
import type { ScoredLine, SearchResult } from 'tabiya/engine';
import { type AnalyserMachine, createAnalyserMachine, enginePlayer, type GameSoFar, toUciLine } from 'tabiya/players';
import { type Actor, createActor, waitFor } from 'xstate';
import type { Go } from './go.js';
import { rulesOf, type Settings } from './options.js';

const scoreOf = ({ score, mate }: ScoredLine<Variant>): string => (mate === null ? `cp ${score}` : `mate ${mate}`);

const wordsOf = ({ settings, game }: Job, line: readonly Move<Variant>[]): string[] =>
  toUciLine(rulesOf(settings), game.position, line, { chess960: settings.UCI_Chess960 });

function infoLines(job: Job, result: SearchResult<Variant>, elapsed: number): string[] {
  const { lines, selectiveDepth, nodes } = result;
  if (lines.length === 0) return [`info depth 0 score ${scoreOf(result)}`];
  const effort = `nodes ${nodes} nps ${Math.round((1000 * nodes) / Math.max(1, elapsed))} time ${Math.round(elapsed)}`;
  // A weak level's move need not be its best, and a GUI expects the line of the move that is played.
  return (lines.length === 1 ? [result] : lines).map(
    (one, rank) =>
      `info depth ${one.depth} seldepth ${selectiveDepth} multipv ${rank + 1} score ${scoreOf(one)} ${effort} pv ${wordsOf(job, one.line).join(' ')}`,
  );
}

const bestMoveLine = ([move = '0000', reply]: readonly string[]): string =>
  `bestmove ${move}${reply ? ` ponder ${reply}` : ''}`;

/** A book is for play, and not for a search that is asked for its own sake. */
const bookMoveFor = ({ book, settings, game, limits, isEndless, mate }: Job): Move<Variant> | null =>
  book && settings.OwnBook && !isEndless && !mate && !limits.moves?.length
    ? chooseBookMove(book, game.position, Math.floor(Math.random() * 2 ** 32))
    : null;

interface Job extends Go {
  readonly game: GameSoFar<Variant>;
  readonly settings: Settings;
  readonly book: Book | null;
  /** Counts the times that the engine was told to forget. */
  readonly epoch: number;
}

/** A job that has had no `bestmove` yet, and what the GUI has said of it since. */
interface OpenJob extends Job {
  readonly stop: AbortController;
  readonly ponderHit: AbortController;
}

const aborted = (signal: AbortSignal): Promise<unknown> => (signal.aborted ? Promise.resolve() : once(signal, 'abort'));

/** Runs searches one after another, each to exactly one `bestmove`, while the GUI's commands go on being read. */
export function createSearchQueue(say: (line: string) => void) {
  const open = new Set<OpenJob>();
  let engine: { readonly key: string; readonly actor: Actor<AnalyserMachine<Variant>> } | null = null;
  let tail: Promise<unknown> = Promise.resolve();

  const analyserFor = ({ settings, epoch }: Pick<Job, 'settings' | 'epoch'>): Actor<AnalyserMachine<Variant>> => {
    const rules = rulesOf(settings);
    const strength = settings.UCI_LimitStrength ? { elo: settings.UCI_Elo } : { level: settings.Level };
    const key = JSON.stringify([rules.name, settings.Hash, strength, epoch]);
    if (engine?.key !== key) {
      engine?.actor.stop();
      const player = enginePlayer({ ...strength, megabytes: settings.Hash });
      engine = { key, actor: createActor(createAnalyserMachine({ rules, engine: player })).start() };
    }
    return engine.actor;
  };

  async function search(job: Job, limits: Job['limits'], signal: AbortSignal): Promise<SearchResult<Variant> | null> {
    const analyser = analyserFor(job);
    const began = performance.now();
    let reported: SearchResult<Variant> | null = null;
    analyser.send({ type: 'analyse', game: job.game, limits });
    const stop = (): void => analyser.send({ type: 'stop' });
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    const { context } = await waitFor(analyser, (state) => {
      const { result } = state.context;
      if (result && result !== reported) {
        reported = result;
        for (const line of infoLines(job, result, performance.now() - began)) say(line);
        if (job.mate && result.mate && result.mate > 0 && result.mate <= job.mate) stop();
      }
      return !state.matches({ running: 'analysing' });
    });
    signal.removeEventListener('abort', stop);
    if (context.error) say(`info string ${context.error.message}`);
    return context.result;
  }

  /** The line to play. */
  async function run(job: OpenJob): Promise<readonly Move<Variant>[]> {
    const stop = job.stop.signal;
    if (job.ponders) {
      const settled = AbortSignal.any([stop, job.ponderHit.signal]);
      const result = await search(job, { lines: job.limits.lines, moves: job.limits.moves }, settled);
      await aborted(settled);
      if (!job.ponderHit.signal.aborted) return result?.line ?? [];
    }
    const known = bookMoveFor(job);
    if (known) return [known];
    // What pondering found is in the engine's memory, so this search begins far ahead.
    const result = await search(job, job.limits, stop);
    if (job.isEndless) await aborted(stop);
    return result?.line ?? [];
  }

  const enqueue = (action: () => unknown): void => {
    tail = tail.then(action);
  };

  return {
    add(given: Job): void {
      const job = { ...given, stop: new AbortController(), ponderHit: new AbortController() };
      open.add(job);
      enqueue(async () => {
        say(bestMoveLine(wordsOf(job, await run(job))));
        open.delete(job);
      });
    },
    /** Answers a `go` that has no position to search, in its turn. */
    addPass: (): void => enqueue(() => say(bestMoveLine([]))),
    /** Has the engine loaded before a clock is running. With a search under way, there is nothing to wait for. */
    async warmUp(setup: Pick<Job, 'settings' | 'epoch'>): Promise<void> {
      if (open.size > 0) return;
      const before = engine;
      const analyser = analyserFor(setup);
      if (engine === before) return;
      analyser.send({ type: 'analyse', game: rulesOf(setup.settings).initialPosition, limits: { nodes: 1 } });
      await waitFor(analyser, (state) => !state.matches({ running: 'analysing' }));
    },
    stopAll(): void {
      for (const job of open) job.stop.abort();
    },
    /** Stops each search that would otherwise never end. */
    stopEndless(): void {
      for (const job of open) if (job.isEndless || (job.ponders && !job.ponderHit.signal.aborted)) job.stop.abort();
    },
    ponderHit(): void {
      for (const job of open) if (!job.stop.signal.aborted) job.ponderHit.abort();
    },
    async finish(): Promise<void> {
      await tail;
      engine?.actor.stop();
    },
  };
}
