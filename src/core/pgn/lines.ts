import type { Rules } from '../rules/rules.js';
import { checkRules } from '../rules/rules.js';
import { standard } from '../rules/standard.js';
import type { Position, Standard, Variant } from '../values/position.js';
import { everyPly, nodesWith, type PgnPly, pliesTo, type Study } from './positions.js';
import { checkOutline, lineEnd, type PgnGame } from './tree.js';
import { rulesOf, type VariantOptions } from './variant-tag.js';

const isStudy = <V extends Variant>(game: PgnGame<V>): game is Study<V> => {
  checkOutline(game);
  return game.start !== null;
};

/**
 * Whether a game is played by these rules, by default those of standard chess. A file may hold any variant, so this is
 * what gives a game's positions and moves the types that one variant's functions take. It is false for a
 * game with no `start`.
 *
 * @example if (isGameOf(game)) mainline(game).map(({ position }) => toFen(position));
 */
export const isGameOf = <V extends Variant = Standard>(game: PgnGame, rules?: Rules<V>): game is Study<V> => {
  // `games.filter(isGameOf)` passes an index.
  const wanted = typeof rules === 'number' ? standard : (rules ?? standard);
  checkRules(wanted);
  return isStudy(game) && game.start.variant === wanted.name;
};

/** The moves from the start to a node, each with its position. */
export const lineTo = <V extends Variant>(
  game: PgnGame<V>,
  node: number,
  options: VariantOptions = {},
): readonly PgnPly<V>[] => (isStudy(game) ? pliesTo(rulesOf(game.start, options), game, node) : []);

/**
 * The moves of the main line, each with its position and annotations.
 *
 * @example mainline(parsePgn('1. e4 (1. d4) e5')[0]).map(({ san }) => san) // ['e4', 'e5']
 */
export const mainline = <V extends Variant>(game: PgnGame<V>, options: VariantOptions = {}): readonly PgnPly<V>[] =>
  lineTo(game, lineEnd(game), options);

/**
 * Every node with its position: the root, and then each line to its end, main lines first. With no options, a game as it
 * was read has the types of standard chess.
 *
 * @example for (const { position, children } of walk(game)) console.log(toFen(position), children.length);
 */
export function walk<V extends Variant>(game: PgnGame<V>): Generator<PgnPly<Variant extends V ? Standard : V>, void>;
export function walk<V extends Variant>(game: PgnGame<V>, options: VariantOptions): Generator<PgnPly<V>, void>;
export function* walk(game: PgnGame, options: VariantOptions = {}): Generator<PgnPly, void> {
  if (isStudy(game)) yield* everyPly(rulesOf(game.start, options), game);
}

/** Every node at which a position stands, by any order of moves. Main lines come first. */
export const findPosition = (game: PgnGame, position: Position<Variant>, options: VariantOptions = {}): number[] =>
  isStudy(game) ? nodesWith(rulesOf(game.start, options), game, position) : [];
