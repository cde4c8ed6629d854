import type { Color } from '../../../core/values/position.js';
import { kingHome, rookOfRight } from '../oracle/castling.js';
import { aheadFor, type Cell, FILE_NAMES, letterFor } from '../oracle/grid.js';
import { aimAt, fillUp, freeCells, kindsBut, place, type Stage, skewer } from './stage.js';
import { capture, check, doubleCheck, special, stalemate, type Wish, win } from './wishes.js';

/** Sets up a rare case for any variant, and returns what it wishes of the first moves played in it. */
type Scene = (stage: Stage) => readonly Wish[];

/** A pawn about to double-step past an enemy pawn, often with one of the two shielding the enemy king. */
const enPassant: Scene = (stage) => {
  const { grid, dice, mover, waiter } = stage;
  const rank = Math.max(...(grid.definition.pawns?.doubleStepRanks ?? []));
  const from = dice.pick(grid.cells.filter((cell) => grid.ownRank(cell, mover) === rank));
  const near = (files: number, ranks: number): Cell | undefined =>
    from && grid.at(from.file + files, from.rank + ranks * aheadFor(mover), from.level);
  const [over, to] = [near(0, 1), near(0, 2)];
  if (!over || !to) return crowd(stage);
  const beside = dice.pick([near(-1, 2), near(1, 2)].filter((cell) => cell !== undefined));
  place(stage, from, 'p', mover);
  place(stage, beside, 'p', waiter);
  stage.reserved.add(over).add(to);
  if (beside && !dice.oneIn(3)) skewer(stage, dice.oneIn(4) ? to : beside, mover);
  fillUp(stage, dice.upTo(4));
  return [(_rules, _line, move) => 'from' in move && move.from === from?.name && move.to === to.name, special];
};

function readyToCastle(stage: Stage, color: Color): void {
  const { grid, dice } = stage;
  const rank = grid.castlingRank(color);
  const last = rank.length - 1;
  const isShuffled = grid.definition.castling?.shuffled;
  const king = isShuffled ? 1 + dice.upTo(last - 2) : (kingHome(grid, color)?.file ?? -1);
  place(stage, rank[king], 'k', color);
  const files = isShuffled ? [king + 1 + dice.upTo(last - king - 1), dice.upTo(king - 1)] : [last, 0];
  for (const file of files) {
    const right = letterFor(file === last ? 'k' : file === 0 ? 'q' : FILE_NAMES[file]!, color);
    place(stage, rookOfRight(grid, right), 'r', color);
    stage.castling += right;
  }
}

/** Kings and rooks at home, and enemy pieces that bear on the rank on which the mover castles. */
const castling: Scene = (stage) => {
  const { grid, dice, mover, waiter } = stage;
  if (!grid.definition.castling) return crowd(stage);
  readyToCastle(stage, mover);
  if (dice.oneIn(2)) readyToCastle(stage, waiter);
  for (let count = dice.upTo(3); count > 0; count--) aimAt(stage, dice.pick(grid.castlingRank(mover))!, waiter);
  fillUp(stage, dice.upTo(4));
  return [special];
};

/** Pawns a step from promoting, with enemy pieces to take as they do. */
const promotion: Scene = (stage) => {
  const { grid, dice, mover, waiter } = stage;
  for (let count = dice.upTo(2); count >= 0; count--) {
    const { file, rank: lastRank, level } = dice.pick(grid.homeRank(waiter))!;
    const { board, pawns } = grid.definition;
    const rank = lastRank - (board.ranks - (pawns?.promotionRank ?? board.ranks)) * aheadFor(mover);
    place(stage, grid.at(file, rank - aheadFor(mover), level), 'p', mover);
    place(stage, grid.at(file + dice.upTo(2) - 1, rank, level), dice.pick(kindsBut(stage, 'p')), waiter);
  }
  fillUp(stage, dice.upTo(4));
  return [special];
};

/** A piece between a rider and a king: pinned if it is the mover's king, and otherwise ready to uncover a check. */
const shield: Scene = (stage) => {
  const { grid, dice, mover, waiter } = stage;
  const middle = dice.pick(grid.cells)!;
  place(stage, middle, dice.pick(kindsBut(stage)), mover);
  skewer(stage, middle, dice.oneIn(3) ? waiter : mover);
  fillUp(stage, dice.upTo(6));
  return [doubleCheck, check];
};

/** A lone king on the edge, with enemy pieces that bear on the cells round it. */
const hunt: Scene = (stage) => {
  const { grid, dice, mover, waiter } = stage;
  const edge = grid.homeRank(waiter);
  const king = dice.oneIn(3) ? dice.pick(edge)! : edge.at(-dice.upTo(1))!;
  place(stage, king, 'k', waiter);
  const flights = freeCells(stage).filter(
    ({ file, rank, level }) => Math.hypot(file - king.file, rank - king.rank, level - king.level) < 2,
  );
  for (const flight of flights) aimAt(stage, flight, mover);
  fillUp(stage, 1);
  return dice.oneIn(2) ? [stalemate, win] : [win, stalemate];
};

/** Anything anywhere, from a few pieces to half a board full. */
const crowd: Scene = (stage) => {
  const { grid, dice } = stage;
  fillUp(stage, 2 + dice.upTo(dice.oneIn(2) ? 4 : Math.min(32, grid.cells.length >> 1)));
  return dice.oneIn(2) ? [capture] : [];
};

export const scenes: readonly Scene[] = [enPassant, enPassant, castling, promotion, shield, shield, hunt, hunt, crowd];
