import { type Board, piecesIndex } from '../../board/board.js';
import { originOf, targetOf } from '../../board/encoding.js';
import { candidatesFor } from '../../board/generator/attacks.js';
import { ALL_MOVES, CAPTURES, generateMoves, isLegal } from '../../board/generator/generate.js';
import { pieceMove } from '../../board/generator/piece-moves.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { moverOf } from '../../board/make-move.js';
import { lowestSquare } from '../../board/tables.js';
import { immediateGain, isInReach, winsExchange } from './exchange.js';
import { mayPromote } from './forcing-moves.js';
import { attackedWord, type Frame, isAttacked } from './frame.js';
import { captureHistory, isNoisy } from './history.js';
import type { Searcher } from './searcher.js';

// Listing and judging the captures and promotions.

function addCapture({ board, history, profile }: Searcher, frame: Frame, move: number): void {
  frame.moves[frame.noisyCount] = move;
  frame.priorities[frame.noisyCount++] =
    immediateGain(board, profile.values, move) * 32 -
    profile.roles[moverOf(board, move)]! * 64 +
    (captureHistory(history, move) >> 1);
}

/** Asks the rules about each victim worth more than `leastGain`. Returns the worth of the best one left out. */
function listByVictim(searcher: Searcher, frame: Frame, leastGain: number): number {
  const { board, profile } = searcher;
  const { side, squares, occupied, tables } = board;
  const { words } = tables;
  let forgone = 0;
  for (let word = 0; word < words; word++) {
    for (let set = occupied[piecesIndex(side ^ 1) + word]! & attackedWord(frame, side, word); set; set &= set - 1) {
      const to = lowestSquare(set, word);
      const gain = profile.values[squares[to]!]!;
      if (gain <= leastGain) forgone = Math.max(forgone, gain);
      if (gain <= leastGain || to === board.kings[side ^ 1]) continue;
      for (let part = 0; part < words; part++) {
        for (let origins = candidatesFor(board, to, side, part); origins; origins &= origins - 1) {
          const from = lowestSquare(origins, part);
          const move = isInReach(board, squares[from]!, from, to) && pieceMove(board, from, to);
          if (move) addCapture(searcher, frame, move);
        }
      }
    }
  }
  return forgone;
}

/**
 * Lists and ranks the captures and promotions. It may leave out captures of pieces worth no more than `leastGain`, and
 * returns the most that one of those could win. Few of them will be played, so `isPlayable` is left for then.
 */
export function listCaptures(searcher: Searcher, frame: Frame, leastGain: number): number {
  const { board } = searcher;
  const promotes = mayPromote(board, searcher.brinks);
  frame.noisyCount = frame.nextNoisy = 0;
  frame.isUnchecked =
    searcher.isOrdinary && searcher.profile.hasPlainLines && board.enPassant === NO_SQUARE && !promotes;
  if (frame.isUnchecked) return listByVictim(searcher, frame, leastGain);
  const count = generateMoves(board, frame.moves, promotes ? ALL_MOVES : CAPTURES);
  for (let index = 0; index < count; index++) {
    if (isNoisy(board, frame.moves[index]!)) addCapture(searcher, frame, frame.moves[index]!);
  }
  return 0;
}

/** Whether a capture from the list is legal. A piece that nothing attacks cannot be pinned. */
export function isPlayable(board: Board, frame: Frame, capture: number): boolean {
  if (!frame.isUnchecked) return true;
  const from = originOf(capture);
  const isFree = !frame.isCheck && !board.hooks.ending && from !== board.kings[board.side];
  return (isFree && !isAttacked(frame, board.side ^ 1, from)) || isLegal(board, capture);
}

/** Whether a move wins at least `threshold` once all captures on its square are played out. */
export function gainsAtLeast({ board, profile }: Searcher, frame: Frame, move: number, threshold: number): boolean {
  if (!profile.hasPlainExchanges) return true;
  // A piece that attacks the origin might see through to the target once it is left.
  const mayBeTaken =
    isAttacked(frame, board.side ^ 1, targetOf(move)) | isAttacked(frame, board.side ^ 1, originOf(move));
  return mayBeTaken || !profile.hasPlainLines
    ? winsExchange(board, profile.values, move, threshold)
    : threshold <= 0 || immediateGain(board, profile.values, move) >= threshold;
}
