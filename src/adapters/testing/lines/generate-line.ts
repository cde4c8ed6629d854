import type { Rules } from '../../../core/rules/rules.js';
import type { Move } from '../../../core/values/move.js';
import type { Position, Variant } from '../../../core/values/position.js';
import type { Grid } from '../oracle/grid.js';
import type { Dice } from './dice.js';
import { type Line, lastPosition } from './line.js';
import { scenes } from './scenes.js';
import { createStage } from './stage.js';
import { capture, check, chooseMove, pawnMove, retreat, reversible, special, type Wish, win } from './wishes.js';

interface Opening<V extends Variant> {
  readonly start: Position<V>;
  /** What is wished of the first two plies. */
  readonly wishes: readonly Wish[];
}

const ATTEMPTS = 20;

/** A legal position of one of the scenes, or null if the variant has refused them all. */
export function stagedOpening<V extends Variant>(rules: Rules<V>, grid: Grid, dice: Dice): Opening<V> | null {
  const scene = dice.pick(scenes)!;
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const stage = createStage(grid, dice);
    const wishes = scene(stage);
    const start = rules.toPosition({
      ...rules.emptySetup,
      board: stage.letters.join(''),
      turn: stage.mover,
      castling: stage.castling,
      // Now and then, just short of the fifty-move rule.
      halfmoves: dice.oneIn(10) ? 99 - dice.upTo(4) : 0,
      fullmoves: 60,
    });
    if (start._tag === 'Right') return { start: start.right, wishes };
  }
  return null;
}

const TASTES: readonly (readonly Wish[])[] = [[capture], [capture], [pawnMove], [special], [win, check]];

/** Plays up to `plies` moves. One line in eight turns to shuffling back and forth, so that positions repeat. */
export function playOn<V extends Variant>(rules: Rules<V>, dice: Dice, opening: Opening<V>, plies: number): Line<V> {
  const line = { moves: [] as Move<V>[], positions: [opening.start] };
  const shufflesFrom = dice.oneIn(8) ? Math.max(0, plies - 12 - dice.upTo(8)) : plies;
  const wishesAt = (ply: number): readonly Wish[] => {
    if (ply < 2 && opening.wishes.length > 0) return opening.wishes;
    if (ply >= shufflesFrom) return ply < shufflesFrom + 2 ? [reversible] : [retreat, reversible];
    return dice.oneIn(3) ? dice.pick(TASTES)! : [];
  };
  for (let ply = 0; ply < plies; ply++) {
    const move = chooseMove(rules, dice, line, wishesAt(ply));
    const next = move && rules.play(lastPosition(line), move);
    // If faulty rules refuse a move that they listed, the line ends where a property can see that.
    if (!move || next?._tag !== 'Right') break;
    line.moves.push(move);
    line.positions.push(next.right);
  }
  return line;
}
