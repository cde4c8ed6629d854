import { moveLimitOf } from '../board/definition.js';
import type { Rules } from '../rules/rules.js';
import type { Move } from '../values/move.js';
import { pawn } from '../values/pieces.js';
import { type Color, isSamePosition, type Position, type Variant } from '../values/position.js';
import { gameArgument } from './check-game.js';
import { type Refusal, refusal } from './events.js';
import { fieldOf, type Game, type GameRules, isPlaying, type Ply } from './game.js';

/** As much of a game as the counts read. */
export interface Course<V extends Variant> extends Pick<Game<V>, 'start' | 'position'> {
  readonly history: readonly Pick<Ply<V>, 'position'>[];
}

/** How often `position`, reached at `ply`, has stood on the board since the ply `earliest`. */
const occurrencesSince = (
  earliest: number,
  game: Course<Variant>,
  position: Position<Variant>,
  ply: number,
): number => {
  // In crazyhouse this is the whole game, after every move. V8 reads a copy of a frozen array much faster than the array.
  const plies = earliest > 0 ? game.history : [...fieldOf(game, 'history')];
  let count = 1;
  for (let earlier = ply - 2; earlier >= earliest; earlier -= 2)
    if (isSamePosition(earlier === 0 ? game.start : plies[earlier - 1]!.position, position)) count++;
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
  game: Course<V>,
  position: Position<V>,
  ply: number,
): number => occurrencesSince(earliestRecurring(rules, position, ply), game, position, ply);

/** The whole moves that count towards the move limit. */
const quietMoves = <V extends Variant>(rules: GameRules<V>, position: Position<V>): number =>
  makesProgress(rules) ? position.halfmoves >> 1 : 0;

/** FIDE 9.6.2 draws a game with no claim this many moves after one could first be made. */
const MOVES_TO_CLAIM_IN = 25;

/** A variant that counts to another number gets reasons and words that name none. */
const countsToFifty = <V extends Variant>({ definition }: GameRules<V>): boolean => moveLimitOf(definition) === 50;

/** The rule that draws the game with no claim, if one does. It becomes the game's `reason`. */
export const automaticDraw = <V extends Variant>(
  rules: GameRules<V>,
  game: Course<V> & Pick<Game, 'policy'>,
): string | null => {
  const count = occurrences(rules, game, game.position, game.history.length);
  // FIDE 9.6
  const isFide = game.policy === 'fide';
  if (count >= (isFide ? 5 : 3)) return isFide ? 'fivefold-repetition' : 'threefold-repetition';
  const limit = moveLimitOf(rules.definition) + (isFide ? MOVES_TO_CLAIM_IN : 0);
  if (quietMoves(rules, game.position) < limit) return null;
  if (!countsToFifty(rules)) return 'move-limit';
  return isFide ? 'seventy-five-moves' : 'fifty-moves';
};

/** The grounds on which a draw may be claimed (FIDE 9.2, 9.3). It becomes the game's `reason`. */
export type DrawClaim = 'repetition-claim' | 'fifty-move-claim' | 'move-limit-claim';

/** The grounds for a claim in the present position, or in the one that a move would bring about. */
export const claimIn = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  next?: Position<V>,
): DrawClaim | null => {
  const position = next ?? game.position;
  if (occurrences(rules, game, position, game.history.length + (next ? 1 : 0)) >= 3) return 'repetition-claim';
  if (quietMoves(rules, position) < moveLimitOf(rules.definition)) return null;
  return countsToFifty(rules) ? 'fifty-move-claim' : 'move-limit-claim';
};

export const whyNoClaim = <V extends Variant>(rules: GameRules<V>, game: Game<V>, by: Color): Refusal | null => {
  if (by !== game.position.turn) return refusal('not-your-turn', 'Only the player to move may claim a draw');
  if (claimIn(rules, game)) return null;
  const limit = countsToFifty(rules) ? 'fifty' : moveLimitOf(rules.definition);
  const orMoves = makesProgress(rules) ? `, or ${limit} moves with no capture or pawn move` : '';
  return refusal('no-claim', `There is no draw to claim: that takes a third repetition${orMoves}`);
};

export const claimableDraw = <V extends Variant>(rules: GameRules<V>, game: Game<V>): DrawClaim | null =>
  isPlaying(gameArgument(rules, game)) ? claimIn(rules, game) : null;

export const claimingMoves = <V extends Variant>(rules: Rules<V>, game: Game<V>): Move<V>[] =>
  isPlaying(gameArgument(rules, game)) && game.policy === 'fide'
    ? rules.legalMoves(game.position).filter((move) => {
        const played = rules.describeMove(game.position, move);
        return played._tag === 'Right' && !played.right.outcome && claimIn(rules, game, played.right.position) !== null;
      })
    : [];
