import type { Variant } from '../values/position.js';
import { rewindClock } from './clock.js';
import { standingImport, wasDecided, withImportedEnding, withoutTermination } from './ending.js';
import { outOfPlay, type Refusal, refusal } from './events.js';
import { amend, type Game, type GameRules, isOver, playingStatus, positionAt } from './game.js';

/** The game in play at another of its plies, with that ply's times and no offers. */
export const goToPly = <V extends Variant>(rules: GameRules<V>, game: Game<V>, ply: number, at?: number): Game<V> => {
  const position = positionAt(game, ply);
  if (position === null) return game;
  const line = [...game.history, ...game.future];
  const history = Object.freeze(line.slice(0, ply));
  // Stepping through an imported game is not playing it: a flag that fell meanwhile would change its result for good.
  const isBrowsing = game.importedEnding !== null && game.clock?.runningSince === null;
  return amend(game, {
    status: playingStatus(rules, position),
    reason: null,
    result: '*',
    position,
    history,
    future: Object.freeze(line.slice(ply)),
    clock: game.clock && rewindClock(game.clock, history, isBrowsing ? undefined : at),
    drawOffer: null,
    takebackRequest: null,
    tags: isOver(game) ? withoutTermination(game.tags) : game.tags,
  });
};

/** Undo reopens a game that its last move ended, or whose ending was imported. It reverses no decision. */
export const whyNoUndo = (game: Game<Variant>): Refusal | null => {
  if (game.status === 'waiting' || (wasDecided(game) && !standingImport(game))) return outOfPlay(game);
  return game.history.length === 0 ? refusal('nothing-to-undo', 'There is no move to undo') : null;
};

export const undo = <V extends Variant>(rules: GameRules<V>, game: Game<V>, at?: number): Game<V> =>
  goToPly(rules, game, game.history.length - 1, at);

export const whyNoRedo = (game: Game<Variant>): Refusal | null =>
  game.future.length === 0 ? refusal('nothing-to-redo', 'There is no move to redo') : null;

/** Redoing the last move of an imported game brings its ending back. */
export const redo = <V extends Variant>(rules: GameRules<V>, game: Game<V>, at?: number): Game<V> => {
  const next = goToPly(rules, game, game.history.length + 1, at);
  const ending = standingImport(next);
  return ending ? withImportedEnding(next, ending) : next;
};
