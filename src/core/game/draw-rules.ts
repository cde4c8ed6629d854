import type { Rules } from '../rules/rules.js';
import type { Move, Outcome } from '../values/move.js';
import { pawn } from '../values/pieces.js';
import { isSamePosition, type Position, type Variant } from '../values/position.js';
import { gameArgument } from './check-game.js';
import { drawBy, type Ending, resultFor } from './ending.js';
import { type Game, isPlaying, positionAt } from './game.js';
import type { GameRules } from './game-rules.js';
import { fieldOf } from './not-a-game.js';

/** How often `position`, reached at `ply`, has stood on the board since the ply `earliest`. */
const occurrencesSince = (earliest: number, game: Game<Variant>, position: Position<Variant>, ply: number): number => {
  let count = 1;
  for (let earlier = ply - 2; earlier >= earliest; earlier -= 2)
    if (isSamePosition(positionAt(game, earlier)!, position)) count++;
  return count;
};

/** How many times the present position has occurred, this time included (FIDE 9.2.3). */
export const repetitionCount = (game: Game<Variant>): number =>
  occurrencesSince(0, game, fieldOf(game, 'position'), game.history.length);

/** Where captured pieces come back, a capture or a pawn move is no progress: a position can recur across it. */
const makesProgress = <V extends Variant>({ definition }: GameRules<V>): boolean => definition.irreversible !== false;

/** Nothing recurs across a capture or an ordinary pawn's move. Another kind of pawn may be able to step back again. */
const earliestRecurring = <V extends Variant>(rules: GameRules<V>, position: Position<V>, ply: number): number =>
  makesProgress(rules) && rules.definition.pieces.p === pawn ? Math.max(0, ply - position.halfmoves) : 0;

const occurrences = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  position: Position<V>,
  ply: number,
): number => occurrencesSince(earliestRecurring(rules, position, ply), game, position, ply);

/** The whole moves that count towards the 50- and 75-move rules. */
const quietMoves = <V extends Variant>(rules: GameRules<V>, position: Position<V>): number =>
  makesProgress(rules) ? position.halfmoves >> 1 : 0;

export const endingOf = ({ status, reason, winner }: Outcome): Ending => ({
  status,
  reason,
  result: resultFor(winner),
});

/** The draw that ends the game with no claim, when it reaches `position` at `ply`. */
export const automaticDraw = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  position: Position<V>,
  ply: number,
): Ending | null => {
  const count = occurrences(rules, game, position, ply);
  const moves = quietMoves(rules, position);
  if (game.policy === 'fide')
    // FIDE 9.6
    return count >= 5 ? drawBy('fivefold-repetition') : moves >= 75 ? drawBy('seventy-five-moves') : null;
  return count >= 3 ? drawBy('threefold-repetition') : moves >= 50 ? drawBy('fifty-moves') : null;
};

/** How the present position ends the game, if it does. Checkmate outranks every count. */
export const boardEnding = <V extends Variant>(rules: GameRules<V>, game: Game<V>): Ending | null => {
  const outcome = rules.outcome(game.position);
  return outcome ? endingOf(outcome) : automaticDraw(rules, game, game.position, game.history.length);
};

/** The grounds on which a draw may be claimed (FIDE 9.2, 9.3). It becomes the game's `reason`. */
export type DrawClaim = 'repetition-claim' | 'fifty-move-claim';

export const claimAt = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  position: Position<V>,
  ply: number,
): DrawClaim | null =>
  occurrences(rules, game, position, ply) >= 3
    ? 'repetition-claim'
    : quietMoves(rules, position) >= 50
      ? 'fifty-move-claim'
      : null;

export const claimableDraw = <V extends Variant>(rules: GameRules<V>, game: Game<V>): DrawClaim | null =>
  isPlaying(gameArgument(rules, game)) ? claimAt(rules, game, game.position, game.history.length) : null;

export const claimingMoves = <V extends Variant>(rules: Rules<V>, game: Game<V>): Move<V>[] =>
  isPlaying(gameArgument(rules, game)) && game.policy === 'fide'
    ? rules.legalMoves(game.position).filter((move) => {
        const played = rules.describeMove(game.position, move);
        if (played._tag === 'Left' || played.right.outcome) return false;
        return claimAt(rules, game, played.right.position, game.history.length + 1) !== null;
      })
    : [];
