import { type Either, flatMap, map, right } from '#either';
import type { ScoredLine, SearchResult } from '../../../core/engine/options.js';
import { WIN } from '../../../core/engine/score.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { ChessError } from '../../../core/values/errors.js';
import type { Move } from '../../../core/values/move.js';
import type { Position, Variant } from '../../../core/values/position.js';

const NO_MOVE = ['(none)', '0000', undefined];
const UNSCORED: ScoredLine<Variant> = { score: 0, mate: null, depth: 0, line: [] };

const scoreOfMate = (moves: number): number => (moves > 0 ? WIN - (2 * moves - 1) : -WIN - 2 * moves);

/** Gathers the `info` lines of one search into the result that this library's own engine would give. */
export function createFindings(rules: Rules, position: Position<Variant>) {
  const ranked = new Map<number, ScoredLine<Variant>>();
  let [nodes, selectiveDepth] = [0, 0];

  /** As much of a line as is legal. */
  const readLine = (words: readonly string[]): Move<Variant>[] => {
    const line: Move<Variant>[] = [];
    let reached = position;
    for (const word of words) {
      const played = flatMap(rules.parseUci(reached, word), (move) => rules.describeMove(reached, move));
      if (played._tag === 'Left') break;
      line.push(played.right.move);
      reached = played.right.position;
    }
    return line;
  };

  const resultFor = (move: Move<Variant> | null): SearchResult<Variant> => {
    const all = [...ranked].sort(([a], [b]) => a - b).map(([, line]) => line);
    const firstOf = ({ line: [first] }: ScoredLine<Variant>): string | null => (first ? rules.toUci(first) : null);
    // While a depth is half reported, a move that has changed rank stands in two places.
    const lines = all.filter((one, rank) => firstOf(one) && all.map(firstOf).indexOf(firstOf(one)) === rank);
    const own = move && lines.find((one) => firstOf(one) === rules.toUci(move));
    return { move, ...(own ?? { ...(all[0] ?? UNSCORED), line: move ? [move] : [] }), lines, selectiveDepth, nodes };
  };

  return {
    /** The result so far, if this line adds to it. */
    noteInfo(given: readonly string[]): SearchResult<Variant> | null {
      const words = given.includes('string') ? given.slice(0, given.indexOf('string')) : given;
      const after = (name: string): string[] => (words.includes(name) ? words.slice(words.indexOf(name) + 1) : []);
      const number = (name: string): number | null =>
        /^[+-]?\d+$/.test(after(name)[0] ?? '') ? Number(after(name)[0]) : null;
      nodes = number('nodes') ?? nodes;
      selectiveDepth = number('seldepth') ?? selectiveDepth;
      const mate = number('mate');
      const score = mate === null ? number('cp') : scoreOfMate(mate);
      if (score === null || words.includes('lowerbound') || words.includes('upperbound')) return null;
      const line = readLine(after('pv'));
      const rank = number('multipv') ?? 1;
      if (line.length > 0 || !ranked.has(rank)) ranked.set(rank, { score, mate, depth: number('depth') ?? 0, line });
      return line.length > 0 ? resultFor(ranked.get(1)?.line[0] ?? null) : null;
    },
    conclude: (bestMove: string | undefined): Either<ChessError, SearchResult<Variant>> =>
      NO_MOVE.includes(bestMove) && rules.legalMoves(position).length === 0
        ? right(resultFor(null))
        : map(resultFor)(rules.parseUci(position, bestMove ?? '')),
  };
}
