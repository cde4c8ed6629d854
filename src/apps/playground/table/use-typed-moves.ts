import { useState } from 'react';
import type { Game, Variant } from 'tabiya';
import { left } from '#either';
import { readMove, useLanguage } from '../setup/language.js';
import { kitOf } from '../setup/variants.js';
import type { GameControls } from './game-actions.js';

interface Mistake {
  readonly game: Game<Variant>;
  readonly isLookingBack: boolean;
  readonly message: string;
}

/**
 * A function that sends a typed move and says whether it will be taken, and the reason if the last one was never sent.
 * One that is typed while an earlier position is on show was meant for that position, so it is not played.
 */
export function useTypedMoves(
  { game, send, player }: GameControls,
  isLookingBack: boolean,
): [typeMove: (text: string) => boolean, error: string | undefined] {
  const { rules, step } = kitOf(game);
  const [language] = useLanguage();
  const [mistake, setMistake] = useState<Mistake | null>(null);
  if (mistake && (mistake.game !== game || mistake.isLookingBack !== isLookingBack)) setMistake(null);

  const typeMove = (text: string): boolean => {
    const move = isLookingBack
      ? left({ message: 'Go back to the game to make a move' })
      : readMove(rules, game.position, text, language);
    setMistake(move._tag === 'Left' ? { game, isLookingBack, message: move.left.message } : null);
    if (move._tag === 'Left') return false;
    const event = { type: 'move', move: move.right, by: player } as const;
    send(event);
    return step(game, { ...event, at: game.clock?.runningSince ?? 0 })._tag === 'Right';
  };
  return [typeMove, mistake?.message];
}
