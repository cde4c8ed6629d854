import { type Arbitrary, constantFrom, nat, tuple } from 'fast-check';
import { type Game, isPlaying, type Policy } from '../../core/game/game.js';
import { playMove } from '../../core/game/move.js';
import { newGame } from '../../core/game/new-game.js';
import { checkOptionNames } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';
import { type BoardMove, type Move, toUci } from '../../core/values/move.js';
import type { Position, Standard, Variant } from '../../core/values/position.js';
import { illegalMovesIn } from './illegal-moves.js';
import { arbitraryLine, PLAY_OPTIONS, type PlayOptions } from './lines/arbitrary-line.js';
import { describeLine, type Line, lastPosition, lineOf, printedAs, sliceOf } from './lines/line.js';

export interface MoveCase<V extends Variant = Standard> {
  readonly position: Position<V>;
  readonly move: Move<V>;
}

export interface GameArbitraryOptions extends PlayOptions {
  /** Default: `'online'`. */
  readonly policy?: Policy | undefined;
}

/**
 * Legal positions, with the rare cases well represented. A failure shrinks to few pieces or few moves.
 *
 * @example fc.assert(fc.property(arbitraryPosition(standard), (position) => evaluate(position) < Infinity));
 */
export const arbitraryPosition = <V extends Variant>(rules: Rules<V>, options?: PlayOptions): Arbitrary<Position<V>> =>
  arbitraryLine(rules, options).map((line) => printedAs(lastPosition(line), () => describeLine(rules, line)));

const moveCase = <V extends Variant>(rules: Rules<V>, line: Line<V>, move: Move<V>): MoveCase<V> =>
  printedAs({ position: lastPosition(line), move }, () => `${describeLine(rules, line)}\n\nMove: ${toUci(move)}`);

/** fast-check's `filter` never gives up, so options that leave nothing to generate would hang a test. */
function keeping<A>(arbitrary: Arbitrary<A>, holds: (value: A) => boolean, wanted: string): Arbitrary<A> {
  let misses = 0;
  return arbitrary.filter((value) => {
    misses = holds(value) ? 0 : misses + 1;
    if (misses > 1000) throw new TypeError(`These options lead to no position with ${wanted}`);
    return misses === 0;
  });
}

/** A position and a legal move in it. Castling, en passant, promotion and mate come up often. */
export const arbitraryLegalMove = <V extends Variant>(rules: Rules<V>, options?: PlayOptions): Arbitrary<MoveCase<V>> =>
  keeping(arbitraryLine(rules, options), ({ moves }) => moves.length > 0, 'a legal move').map((line) =>
    moveCase(rules, sliceOf(line, 0, line.moves.length - 1), line.moves.at(-1)!),
  );

/** A position and a well-formed move that must be refused. Near misses, such as a pinned piece's moves, come first. */
export const arbitraryIllegalMove = <V extends Variant>(
  rules: Rules<V>,
  options?: PlayOptions,
): Arbitrary<MoveCase<V>> =>
  tuple(arbitraryLine(rules, options), constantFrom(0, 0, 1, 2, 3), nat(9999)).map(([line, kind, pick]) => {
    const kinds = illegalMovesIn(rules, lastPosition(line));
    const moves: readonly BoardMove<V>[] = kinds.slice(kind).find(({ length }) => length > 0)!;
    return moveCase(rules, line, moves[pick % moves.length]!);
  });

/** Untimed games, some in play and some ended on the board. A failure shrinks to a short game. */
export const arbitraryGame = <V extends Variant>(
  rules: Rules<V>,
  options: GameArbitraryOptions = {},
): Arbitrary<Game<V>> => {
  checkOptionNames(options, [...PLAY_OPTIONS, 'policy']);
  const { policy, ...play } = options;
  return arbitraryLine(rules, play).map(({ moves, positions }) => {
    const game = moves.reduce(
      (before, move) => (isPlaying(before) ? unwrap(playMove(rules, before, move)) : before),
      unwrap(newGame(rules, { fen: rules.toFen(positions[0]!), policy })),
    );
    return printedAs(game, () => describeLine(rules, lineOf(game)));
  });
};
