import { type Either, right } from '#either';
import type { ChessError } from '../values/errors.js';
import { refuse } from '../values/errors.js';
import { type Color, opposite, type Variant } from '../values/position.js';
import { claimableDraw } from './draw-rules.js';
import { drawBy, finish } from './ending.js';
import { type Game, revise } from './game.js';
import type { GameRules } from './game-rules.js';
import { sideName } from './players.js';

const noOffer = (by: Color): Either<ChessError, never> =>
  refuse('no-offer', `${sideName(opposite(by))} has not offered a draw`);

export const acceptDraw = <V extends Variant>(game: Game<V>, by: Color, at: number): Either<ChessError, Game<V>> => {
  if (game.drawOffer !== opposite(by)) return noOffer(by);
  const bothHaveMoved = game.position.fullmoves > 1;
  if (game.policy === 'fide' && !bothHaveMoved)
    return refuse('too-early', 'A draw can be agreed only once each side has moved (FIDE 5.2.3)');
  return right(finish(game, drawBy('agreement'), at));
};

export const offerDraw = <V extends Variant>(game: Game<V>, by: Color, at: number): Either<ChessError, Game<V>> => {
  if (game.drawOffer === by) return refuse('offer-pending', `${sideName(by)} has already offered a draw`);
  if (game.drawOffer !== null) return acceptDraw(game, by, at);
  return right(
    revise(game, (table) => {
      table.drawOffer = by;
    }),
  );
};

export const declineDraw = <V extends Variant>(game: Game<V>, by: Color): Either<ChessError, Game<V>> =>
  game.drawOffer === opposite(by)
    ? right(
        revise(game, (table) => {
          table.drawOffer = null;
        }),
      )
    : noOffer(by);

export const claimDraw = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  by: Color,
  at: number,
): Either<ChessError, Game<V>> => {
  if (by !== game.position.turn) return refuse('not-your-turn', 'Only the player to move may claim a draw');
  const claim = claimableDraw(rules, game);
  return claim
    ? right(finish(game, drawBy(claim), at))
    : refuse(
        'no-claim',
        'There is no draw to claim: that takes a third repetition, or fifty moves with no capture or pawn move',
      );
};
