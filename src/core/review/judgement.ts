import { type Score, winningChances } from './chances.js';

export type Judgement = 'inaccuracy' | 'mistake' | 'blunder';

/** The glyphs `?!`, `?` and `??`. */
export const JUDGEMENT_NAGS: Readonly<Record<Judgement, number>> = { inaccuracy: 6, mistake: 2, blunder: 4 };

const MATES = Infinity;
const IS_MATED = -Infinity;

/** A forced mate that comes or goes matters less, the larger the lead that decides the game without it. */
function judgeByLead(lead: Score): Judgement {
  if (lead > 999) return 'inaccuracy';
  return lead > 700 ? 'mistake' : 'blunder';
}

function judgeByLoss(lostChances: number): Judgement | null {
  if (lostChances >= 0.3) return 'blunder';
  if (lostChances >= 0.2) return 'mistake';
  return lostChances >= 0.1 ? 'inaccuracy' : null;
}

/** What a move is called, by the scores before and after it, both from the mover's side. */
export function judge(before: Score, after: Score): Judgement | null {
  if (after >= before) return null;
  const losesMate = before === MATES;
  const allowsMate = after === IS_MATED;
  if (losesMate) return judgeByLead(after);
  if (allowsMate) return judgeByLead(-before);
  return judgeByLoss(winningChances(before) - winningChances(after));
}
