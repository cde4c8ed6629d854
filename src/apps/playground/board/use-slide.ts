import { useState } from 'react';
import type { BoardMove, Move, Position, Rules, Variant } from 'tabiya';

type Slide = BoardMove<Variant> | null;

/**
 * The move to animate: one that has just been made on the board as it stood, so not after a jump or a step back.
 * Tell the function where a piece was dropped, since that one is there already.
 */
export function useSlide(
  rules: Rules,
  position: Position<Variant>,
  lastMove: Move<Variant> | null,
): [Slide, (square: string | null) => void] {
  const [droppedOn, setDroppedOn] = useState<string | null>(null);
  const [shown, setShown] = useState<{ position: Position<Variant>; slide: Slide }>({ position, slide: null });
  if (shown.position.board !== position.board) {
    const isMade = lastMove && 'from' in lastMove && rules.play(shown.position, lastMove)._tag === 'Right';
    // A server that confirms a move hands over the same position again, while the piece is still on its way.
    const ongoing = !isMade && rules.toFen(shown.position) === rules.toFen(position) ? shown.slide : null;
    setShown({ position, slide: isMade && lastMove.to !== droppedOn ? lastMove : ongoing });
    setDroppedOn(null);
  }
  return [shown.slide, setDroppedOn];
}
