import { KING, kindOf, pieceOf, sideOf, targetOf } from '../board/encoding.js';
import { MAY_CAPTURE } from '../board/steps.js';
import { GLANCE, hasStep, kingOf, type Man, movesOnlyKing, type Reach, touches, walkRays } from './men.js';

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

/** Where a side's king may stand as the other is mated on a square, which can be checked from `checksFrom`. */
function postsOfKing(reach: Reach, side: number, square: number, checksFrom: readonly number[]): number[] {
  const { board } = reach;
  const { region } = kingOf(reach, side);
  const posts = region.filter((post) => !touches(reach, post, square));
  if (board.castling || !movesOnlyKing(reach, side ^ 1)) return posts;
  // The loser's last move was a step onto the square, unless the very next move mates.
  const loser = kingOf(reach, side ^ 1);
  const mayBeNext = board.side === side && square === loser.region[0];
  const waits = posts.filter((post) => (mayBeNext && post === region[0]) || hasStep(reach, loser, square, post));
  // Since then the winner's king has stood still, or stepped aside to uncover the check.
  const masks = waits.filter((post) => checksFrom.includes(post));
  return posts.filter((post) => waits.includes(post) || masks.some((mask) => touches(reach, mask, post)));
}

// A mate needs the king's square attacked, and each square next to it attacked or filled by one of the king's own
// men. Each of those squares gets a bit. A man covers some of them from each square of its region, but stands on one.
function mayMateOn(reach: Reach, side: number, square: number, checksFrom: readonly number[]): boolean {
  const loser = kingOf(reach, side ^ 1);
  const posts = postsOfKing(reach, side, square, checksFrom);
  if (posts.length === 0) return false;
  const bitAt = reach.board.squares.map((_, other): number => (other === square ? 1 : 0));
  let net = 1;
  forEachAttack(reach, loser.piece, square, (flight) => {
    bitAt[flight] = net + 1;
    net |= net + 1;
  });

  const coverFrom = (piece: number, from: number): number => {
    if (from === square) return 0;
    if (sideOf(piece) !== side) return bitAt[from]!;
    let cover = 0;
    forEachAttack(reach, piece, from, (to) => {
      cover |= bitAt[to]!;
    });
    return cover;
  };

  const covered = new Set([0]);
  return reach.men.some(({ piece, region }: Man) => {
    if (piece === loser.piece) return false;
    const covers = new Set((kindOf(piece) === KING ? posts : region).map((from) => coverFrom(piece, from)));
    reach.budget.nodes -= GLANCE * covers.size * covered.size;
    for (const before of [...covered]) for (const cover of covers) covered.add(before | cover);
    return covered.has(net);
  });
}

/** Whether the men could be placed, each within its reach, so that a side gives mate. */
export function hasMatingNet(reach: Reach, side: number): boolean {
  const checksFrom: number[][] = [];
  for (const square of kingOf(reach, side ^ 1).region) checksFrom[square] = [];
  for (const { piece, region } of reach.men) {
    if (sideOf(piece) !== side || kindOf(piece) === KING) continue;
    for (const from of region) forEachAttack(reach, piece, from, (to) => checksFrom[to]?.push(from));
  }
  return checksFrom.some((sources, square) => sources.length > 0 && mayMateOn(reach, side, square, sources));
}
