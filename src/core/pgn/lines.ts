import type { Position, Variant } from '../rules/position.js';
import { nodesWith, type PgnPly, pliesTo, type Study } from './positions.js';
import { checkOutline, lineEnd, type PgnGame } from './tree.js';
import { rulesOf, type VariantOptions } from './variant-tag.js';

const isStudy = (game: PgnGame): game is Study => {
  checkOutline(game);
  return game.start !== null;
};

/** The moves from the start to a node, each with its position. */
export const lineTo = (game: PgnGame, node: number, options: VariantOptions = {}): readonly PgnPly[] =>
  isStudy(game) ? pliesTo(rulesOf(game.start, options), game, node) : [];

/**
 * The moves of the main line, each with its position and annotations.
 *
 * @example mainline(parsePgn('1. e4 (1. d4) e5')[0]).map(({ san }) => san) // ['e4', 'e5']
 */
export const mainline = (game: PgnGame, options: VariantOptions = {}): readonly PgnPly[] =>
  lineTo(game, lineEnd(game), options);

/** Every node at which a position stands, by any order of moves. Main lines come first. */
export const findPosition = (game: PgnGame, position: Position<Variant>, options: VariantOptions = {}): number[] =>
  isStudy(game) ? nodesWith(rulesOf(game.start, options), game, position) : [];
