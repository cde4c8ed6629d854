import type { Board } from '../board/board.js';
import { moveObject } from '../board/generator/legal-moves.js';
import { makeMove, unmakeMove } from '../board/make-move.js';
import type { Game } from '../game/game.js';
import { loadMove } from '../notation/move-text.js';
import { standardDefinition } from '../rules/standard.js';
import type { Move } from '../values/move.js';
import type { Position, Standard, Variant } from '../values/position.js';
import { bestOf, budgetTime, deepen, type Limits } from './deepen.js';
import { evaluate } from './evaluation/evaluate.js';
import { blindSpots, chooseCandidate, type Handicap, handicapForRating, handicapOf, MAX_LEVEL } from './levels.js';
import { DEFAULT_MEGABYTES, MEGABYTE, withMemory } from './memory.js';
import { checkSearchOptions, type ScoredLine, type SearchOptions, type SearchResult } from './options.js';
import { movesToMate } from './score.js';
import { chance, scramble } from './scramble.js';
import type { Pausable } from './tree/alpha-beta.js';
import { enterRoot, finalScore } from './tree/path.js';
import { type Candidate, listCandidates } from './tree/root.js';
import { createSearcher, type Searcher } from './tree/searcher.js';
import { beginSearch, ENTRY_BYTES } from './tree/transpositions.js';

/** As much of a `Game` as a search reads. */
export interface SearchedGame<V extends Variant = Standard> extends Pick<Game<V>, 'start' | 'position'> {
  readonly history: readonly { readonly position: Position<V> }[];
}

const DEFAULT_NODES = 200_000;
const MAX_DEPTH = 100;
const FEWEST_ENTRIES = 16_384;
const NODES_PER_MILLISECOND = 1000;

const positionsOf = <V extends Variant>(game: SearchedGame<V> | Position<V>): Position<V>[] =>
  typeof game === 'object' && game && 'history' in game && Array.isArray(game.history)
    ? [...[game.start, ...game.history.map((ply) => ply.position)].slice(0, -1), game.position]
    : [game as Position<V>];

/** A fraction that is new for each position and seed. The position has not been checked yet. */
const luckIn = (position: Position<Variant> | undefined, seed: number): number =>
  chance(
    [...String(position?.board)].reduce((hash, letter) => scramble(hash, letter.charCodeAt(0)), seed),
    0,
  );

function limitsOf<V extends Variant>(
  options: SearchOptions<V>,
  handicap: Handicap | null,
  shouldPause: () => boolean,
): Limits {
  const { depth, nodes, moveTime, clock, now, shouldStop } = options;
  const start = now?.() ?? 0;
  const isLimited = (depth ?? nodes ?? moveTime ?? clock ?? shouldStop) !== undefined;
  const { target, limit } = clock ? budgetTime(clock) : { target: Infinity, limit: Infinity };
  return {
    depth: Math.min(depth ?? MAX_DEPTH, handicap?.depth ?? MAX_DEPTH),
    nodes: Math.min(nodes ?? (isLimited ? Infinity : DEFAULT_NODES), handicap?.nodes ?? Infinity),
    time: { target, limit: Math.min(limit, moveTime ?? Infinity) },
    elapsed: () => (now?.() ?? 0) - start,
    shouldStop,
    shouldPause,
  };
}

/** Up to two entries of the table for each node that the search is likely to reach. */
const entriesFor = ({ nodes, depth, time }: Limits): number =>
  Math.max(FEWEST_ENTRIES, 2 * Math.min(nodes, 200 * 3 ** depth, time.limit * NODES_PER_MILLISECOND));

function describe<V extends Variant>(
  board: Board,
  { score, depth, line }: Omit<Candidate, 'move' | 'effort'>,
): ScoredLine<V> {
  // How castling is written depends on the position, so the line is played out.
  const moves = line.map((code) => {
    const move = moveObject(board, code) as Move<V>;
    makeMove(board, code);
    return move;
  });
  for (const _ of line) unmakeMove(board);
  return { score, mate: movesToMate(score), depth, line: moves };
}

function codeOf(board: Board, position: Position<Variant>, input: unknown): number {
  const move = loadMove(board, position, input);
  if (typeof move !== 'number') throw new TypeError(`The search option moves must be legal. ${move.message}`);
  return move;
}

/** The search, which pauses whenever `shouldPause` says so. Pauses make no difference to what it finds. */
export function* searchWithPauses<V extends Variant>(
  game: SearchedGame<V> | Position<V>,
  options: SearchOptions<V>,
  shouldPause: () => boolean,
): Pausable<SearchResult<V>> {
  checkSearchOptions(options);
  const { lines: lineCount = 1, level = MAX_LEVEL, elo, seed = 0, moves = [], memory, onProgress } = options;
  const definition = options.rules?.definition ?? standardDefinition;
  const positions = positionsOf(game);
  const wholeSeed = scramble(seed, seed / 2 ** 32);
  const handicap = elo === undefined ? handicapOf(level) : handicapForRating(elo, luckIn(positions.at(-1), wholeSeed));
  const limits = limitsOf(options, handicap, shouldPause);
  const wantedEntries = entriesFor(limits);

  function* think(searcher: Searcher): Pausable<SearchResult<V>> {
    const { board, root } = searcher;
    beginSearch(searcher.table, wantedEntries);
    enterRoot(searcher, positions);
    const allowed = moves.map((move) => codeOf(board, positions.at(-1)!, move));
    const candidates = listCandidates(searcher, evaluate(searcher.evaluator, root)).filter(
      ({ move }) => allowed.length === 0 || allowed.includes(move),
    );
    if (candidates.length === 0) {
      const ending = describe<V>(board, { score: finalScore(searcher, root), depth: 0, line: [] });
      return { move: null, ...ending, lines: [], selectiveDepth: 0, nodes: 0 };
    }

    const whim = scramble(root.key, wholeSeed);
    const count = Math.max(lineCount, handicap?.choices ?? 1);
    const result = (): SearchResult<V> => {
      const ranked = bestOf(candidates, count);
      const chosen = describe<V>(
        board,
        handicap ? chooseCandidate(ranked.slice(0, handicap.choices), handicap, whim) : ranked[0]!,
      );
      const lines = ranked.slice(0, lineCount).map((candidate) => describe<V>(board, candidate));
      return { move: chosen.line[0]!, ...chosen, lines, selectiveDepth: searcher.deepestPly, nodes: searcher.nodes };
    };
    searcher.overlooks = handicap && blindSpots(searcher, handicap, whim);
    yield* deepen(searcher, candidates, count, limits, () => onProgress?.(result()));
    return result();
  }

  // What a weak level believes is wrong on purpose, and must not reach a memory.
  if (memory && !handicap) return yield* withMemory(memory, definition, think);
  return yield* think(createSearcher(definition, Math.min(DEFAULT_MEGABYTES * MEGABYTE, ENTRY_BYTES * wantedEntries)));
}

/**
 * Finds the best move in a game, or in a bare position. With only `depth` and `nodes` as limits, and no `memory`, the
 * same arguments always give the same result. It blocks until it is done, so a page should call it in a worker.
 *
 * @example search(game, { depth: 8 }).move // { from: 'e2', to: 'e4' }
 * @example search(game, { rules: atomic, moveTime: 500, now: () => performance.now() })
 */
export function search<V extends Variant = Standard>(
  game: SearchedGame<V> | Position<V>,
  options: SearchOptions<V> = {},
): SearchResult<V> {
  return searchWithPauses(game, options, () => false).next().value as SearchResult<V>;
}
