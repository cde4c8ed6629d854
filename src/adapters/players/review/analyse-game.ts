import type { GameSoFar } from '../../../../machines/match/player.js';
import { aBoolean, aFunction, anArray, aWholeNumber } from '../../../core/input/fields.js';
import { checkOptions } from '../../../core/input/options.js';
import type { PgnGame } from '../../../core/pgn/tree.js';
import type { VariantOptions } from '../../../core/pgn/variant-tag.js';
import { annotate, needsSearch, withoutReview } from '../../../core/review/annotate.js';
import { alternativesAt, type Finding } from '../../../core/review/hindsight.js';
import { type MainLine, readMainLine, type Station } from '../../../core/review/stations.js';
import { unwrap } from '../../../core/values/errors.js';
import type { Variant } from '../../../core/values/position.js';
import { type Consultant, type ConsultOptions, consult, consultOptions, evaluationOf } from './consult.js';
import { createPanel, type Panel } from './panel.js';

/** In positions. */
export interface AnalysisProgress {
  readonly done: number;
  readonly total: number;
}

export interface AnalyseGameOptions extends ConsultOptions, VariantOptions {
  /** How many engines search at once. Default: one for each core, up to four, but only one of a given `engine`. */
  readonly workers?: number | undefined;
  /** Whether to search again where the main line has an evaluation already, and drop the old one. Default: false. */
  readonly replace?: boolean | undefined;
  /** Called before the first search, and after each. */
  readonly onProgress?: ((progress: AnalysisProgress) => void) | undefined;
}

const DEFAULT_NODES = 60_000;
const MOST_DEFAULT_WORKERS = 4;
const MOST_WORKERS = 64;

const coreCount = (): number =>
  globalThis.process?.getBuiltinModule?.('node:os').availableParallelism() ??
  globalThis.navigator?.hardwareConcurrency ??
  1;

/** The game as an engine is told it. None can be told of a null move, so it starts after the last. */
function gameAt(stations: readonly Station[], ply: number): GameSoFar<Variant> {
  const plies = stations.slice(0, ply).map(({ next }) => next as NonNullable<Station['next']>);
  const first = plies.findLastIndex(({ move }) => !move) + 1;
  const history = plies.slice(first).flatMap(({ move, position }) => (move ? { move, position } : []));
  const [start, end] = [stations[first], stations[ply]] as [Station, Station];
  return { start: start.position, position: end.position, history };
}

/** Searches the alternatives wherever the game needs it. Each engine takes the next position as soon as it is free. */
async function searchGame(
  panel: Panel,
  game: PgnGame,
  { rules, stations }: MainLine,
  options: AnalyseGameOptions,
): Promise<(Finding | null)[]> {
  const { engine, onProgress, signal, workers = engine ? 1 : Math.min(coreCount(), MOST_DEFAULT_WORKERS) } = options;
  const questions = stations
    .map((station, ply) => ({ ply, moves: needsSearch(game, stations, ply) ? alternativesAt(rules, station) : [] }))
    .filter(({ moves }) => moves.length > 0);
  const findings = stations.map((): Finding | null => null);
  const waiting = questions.values();
  let done = 0;

  const work = async (consultant: Consultant): Promise<void> => {
    for (const { ply, moves } of waiting) {
      const soFar = gameAt(stations, ply);
      const [best] = await consultant.ask(soFar, { moves, lines: 1 });
      findings[ply] = { evaluation: evaluationOf(best, soFar.position.turn), line: best.line };
      onProgress?.({ done: ++done, total: questions.length });
    }
  };

  signal?.throwIfAborted();
  onProgress?.({ done, total: questions.length });
  await panel.employ(rules, Math.min(workers, questions.length), work);
  return findings;
}

export interface Reviewer {
  analyseGame<V extends Variant>(game: PgnGame<V>): Promise<PgnGame<V>>;
  /** Ends the engines, which would otherwise keep a program running. A game in progress is finished first. */
  close(): void;
}

/** Does what `analyseGame` does for one game after another, and keeps its engines running in between. */
export function createReviewer(options: AnalyseGameOptions = {}): Reviewer {
  checkOptions(options, {
    ...consultOptions(),
    variants: anArray,
    workers: aWholeNumber(1, MOST_WORKERS),
    replace: aBoolean,
    onProgress: aFunction,
  });
  const panel = createPanel((rules) => consult(rules, options, DEFAULT_NODES));
  const mainLineOf = (game: PgnGame): MainLine => unwrap(readMainLine(game, { variants: options.variants }));
  return {
    async analyseGame(given) {
      const game = options.replace ? withoutReview(given, mainLineOf(given).stations) : given;
      const mainLine = mainLineOf(game);
      return annotate(game, mainLine, await searchGame(panel, game, mainLine, options));
    },
    close: panel.close,
  };
}

/**
 * Runs an engine over a game's main line. It gives the game back with an evaluation on each move, and with a NAG and
 * the better line on each inaccuracy, mistake and blunder. What the game had is kept, its evaluations too, so a second
 * run changes nothing. If the game is cut short or the engine fails, the error's `cause` says why.
 *
 * @example console.log(toPgn(await analyseGame(game, { engine: uciPlayer({ command: 'stockfish' }), depth: 16 })));
 */
export async function analyseGame<V extends Variant>(
  game: PgnGame<V>,
  options: AnalyseGameOptions = {},
): Promise<PgnGame<V>> {
  const reviewer = createReviewer(options);
  return reviewer.analyseGame(game).finally(reviewer.close);
}
