import { type Color, opposite, type Variant } from '../values/position.js';
import { type Refusal, refusal } from './events.js';
import { amend, type Game, type GameRules, noPlies } from './game.js';
import { sideName } from './players.js';
import { goToPly } from './undo.js';

// What needs the opponent's consent: a draw, and a takeback.

export const whyNoDrawOffer = (game: Game<Variant>, by: Color): Refusal | null => {
  if (game.drawOffer === by) return refusal('offer-pending', `${sideName(by)} has already offered a draw`);
  // Two offers that cross are an agreement.
  return game.drawOffer === null ? null : whyNoAgreement(game, by);
};

export const whyNoDrawAnswer = (game: Game<Variant>, by: Color): Refusal | null =>
  game.drawOffer === opposite(by) ? null : refusal('no-offer', `${sideName(opposite(by))} has not offered a draw`);

export const whyNoAgreement = (game: Game<Variant>, by: Color): Refusal | null =>
  whyNoDrawAnswer(game, by) ??
  (game.policy === 'fide' && game.position.fullmoves === 1
    ? refusal('too-early', 'A draw can be agreed only once each side has moved (FIDE 5.2.3)')
    : null);

/** The ply at which `asker` last had the move, or -1 if they have not moved. */
export const plyBeforeLastMove = (game: Pick<Game<Variant>, 'history'>, asker: Color): number =>
  game.history.findLastIndex(({ color }) => color === asker);

export const whyNoTakebackRequest = (game: Game<Variant>, by: Color): Refusal | null => {
  if (game.takebackRequest !== null)
    return refusal('offer-pending', `${sideName(game.takebackRequest)} has already asked for a takeback`);
  return plyBeforeLastMove(game, by) < 0
    ? refusal('nothing-to-undo', `${sideName(by)} has no move to take back`)
    : null;
};

export const whyNoTakebackAnswer = (game: Game<Variant>, by: Color): Refusal | null =>
  game.takebackRequest === opposite(by)
    ? null
    : refusal('no-offer', `${sideName(opposite(by))} has not asked for a takeback`);

/** Goes back to the asker's turn. Moves taken back by consent are gone: neither side can redo them alone. */
export const takeBack = <V extends Variant>(rules: GameRules<V>, game: Game<V>, asker: Color, at?: number): Game<V> =>
  amend(goToPly(rules, game, plyBeforeLastMove(game, asker), at), { future: noPlies, importedEnding: null });
