import type { Rules } from '../../../core/rules/rules.js';
import type { Move } from '../../../core/values/move.js';
import type { Position, Variant } from '../../../core/values/position.js';
import { type Line, replay, sliceOf } from './line.js';

/** The list without a run of its items, for runs of half its length, then a quarter, and so on down to `least`. */
export function* withoutRuns<A>(items: readonly A[], least: number): Generator<A[]> {
  for (
    let run = least * Math.floor(items.length / least / 2 || 1);
    run >= least;
    run = least * Math.floor(run / least / 2)
  ) {
    for (let first = 0; first + run <= items.length; first += run > least ? run : 1) yield items.toSpliced(first, run);
  }
}

/** The moves without two of them, one of each side's. Each side's later moves come forward. */
function withoutPlies<A>(moves: readonly A[], one: number, other: number): A[] {
  return moves.slice(2).map((_, ply) => moves[ply >= ((ply - one) % 2 ? other : one) ? ply + 2 : ply]!);
}

function* withoutOneEach<A>(moves: readonly A[]): Generator<A[]> {
  for (let first = 0; first < moves.length; first += 2) {
    for (let second = 1; second < moves.length; second += 2) {
      yield withoutPlies(moves, first, second);
    }
  }
}

/** The moves with a piece's two steps made as one, and without one of the other side's. */
function* withShortcut<V extends Variant>(moves: readonly Move<V>[]): Generator<Move<V>[]> {
  for (const [first, move] of moves.entries()) {
    const second = moves.findIndex((next, ply) => ply > first && 'from' in next && next.from === move.to);
    if (second < 0 || (second - first) % 2 === 1) continue;
    const merged = { ...move, to: moves[second]!.to };
    for (let other = 1 - (first % 2); other < moves.length; other += 2) {
      yield withoutPlies(moves.with(first, merged), second, other);
    }
  }
}

/** The shorter beginnings of a line, each with every other move to end it. */
function* otherEndings<V extends Variant>(rules: Rules<V>, { moves, positions }: Line<V>): Generator<Move<V>[]> {
  for (let end = 0; end < moves.length - 1; end++) {
    for (const move of rules.legalMoves(positions[end]!)) yield [...moves.slice(0, end), move];
  }
}

function* simplerStarts<V extends Variant>(rules: Rules<V>, start: Position<V>): Generator<Position<V>> {
  const setups = rules.squares
    .filter((square) => rules.pieceAt(start, square))
    .map((square) => rules.removePiece(start, square));
  if (start.halfmoves > 0) setups.push({ ...start, halfmoves: 0, unchecked: true });
  if (start.fullmoves > 1) setups.push({ ...start, fullmoves: 1, unchecked: true });
  for (const setup of setups) {
    const simpler = rules.toPosition(setup);
    if (simpler._tag === 'Right') yield simpler.right;
  }
}

/**
 * Simpler lines, all legal, the boldest first. It shrinks the moves themselves and not the dice that chose them, since
 * "the seventh legal move" means something else as soon as an earlier move is gone.
 */
export function* shrinkLine<V extends Variant>(
  rules: Rules<V>,
  line: Line<V>,
  mayRestart: boolean,
): Generator<Line<V>> {
  const { moves, positions } = line;
  const start = positions[0]!;
  function* legal(from: Position<V>, candidates: Iterable<Line<V>['moves']>): Generator<Line<V>> {
    for (const candidate of candidates) {
      const replayed = replay(rules, from, candidate);
      if (replayed) yield replayed;
    }
  }
  for (let end = 0; end < moves.length; end++) yield sliceOf(line, 0, end);
  if (mayRestart) for (let first = moves.length; first > 0; first--) yield sliceOf(line, first, moves.length);
  yield* legal(start, withoutRuns(moves, 2));
  yield* legal(start, withoutOneEach(moves));
  yield* legal(start, withShortcut(moves));
  yield* legal(start, otherEndings(rules, line));
  if (mayRestart) for (const simpler of simplerStarts(rules, start)) yield* legal(simpler, [moves]);
}
