import type { Position, Variant } from '../../rules/position.js';
import type { Rules } from '../../rules/rules.js';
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

/** The moves without one of each side's, wherever the two were played. */
function* withoutOneEach<A>(moves: readonly A[]): Generator<A[]> {
  for (let first = 0; first < moves.length; first += 2) {
    for (let second = 1; second < moves.length; second += 2) {
      yield moves.slice(2).map((_, ply) => moves[ply >= (ply % 2 ? second : first) ? ply + 2 : ply]!);
    }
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
  if (mayRestart) for (const simpler of simplerStarts(rules, start)) yield* legal(simpler, [moves]);
}
