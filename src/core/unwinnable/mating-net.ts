import { targetOf } from '../board/move-code.js';
import { KING, kindOf, pieceOf, sideOf } from '../board/piece-code.js';
import { MAY_CAPTURE } from '../board/steps.js';
import { GLANCE } from './budget.js';
import { walkRays } from './rays.js';
import type { Man, Reach } from './reach.js';

// A mate needs the king's square attacked, and each square next to it attacked or filled by one of the king's own
// men. Each of those squares gets a bit. A man covers some of them from each square of his region, but stands on one.

const CHECK = 1;

/** Calls `visit` with each square that a piece may attack from a square. Only fixed men are sure to be in the way. */
function forEachAttack(reach: Reach, piece: number, from: number, visit: (to: number) => void): void {
  const enemyKing = pieceOf(KING, sideOf(piece) ^ 1);
  reach.budget.nodes -= GLANCE;
  walkRays(reach.board, piece, from, (step) => {
    const other = reach.manAt[targetOf(step)];
    if (step & MAY_CAPTURE) visit(targetOf(step));
    return !other?.isFixed || other.piece === enemyKing;
  });
}

function mayBeMatedOn(reach: Reach, king: Man, square: number): boolean {
  const bitAt = reach.board.squares.map(() => 0);
  let net = CHECK;
  bitAt[square] = CHECK;
  forEachAttack(reach, king.piece, square, (flight) => {
    bitAt[flight] = net + 1;
    net |= net + 1;
  });

  const coversOf = ({ piece, region }: Man): Set<number> => {
    const covers = new Set<number>();
    for (const from of region) {
      if (from === square || (kindOf(piece) === KING && bitAt[from])) continue;
      let cover = 0;
      if (sideOf(piece) === sideOf(king.piece)) cover = bitAt[from]!;
      else forEachAttack(reach, piece, from, (to) => (cover |= bitAt[to]!));
      if (cover) covers.add(cover);
    }
    return covers;
  };

  const covered = new Set([0]);
  return reach.men.some((man) => {
    const covers = man === king ? [] : [...coversOf(man)];
    reach.budget.nodes -= GLANCE * covers.length * covered.size;
    if (covers.length) for (const before of [...covered]) for (const cover of covers) covered.add(before | cover);
    return covered.has(net);
  });
}

/** Whether the men could be placed, each within reach, so that a side gives mate. */
export function hasMatingNet(reach: Reach, side: number): boolean {
  const king = reach.manAt[reach.board.kings[side ^ 1]!];
  const mayCheck: boolean[] = reach.board.squares.map(() => false);
  for (const { piece, region } of reach.men) {
    if (sideOf(piece) !== side || kindOf(piece) === KING) continue;
    for (const from of region) forEachAttack(reach, piece, from, (to) => (mayCheck[to] = true));
  }
  return !king || king.region.some((square) => mayCheck[square] && mayBeMatedOn(reach, king, square));
}
