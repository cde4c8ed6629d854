import type { Game, Rules, Variant } from 'tabiya';
import { createGameKit, type GameKit } from 'tabiya/machines';
import { allVariants, standard } from 'tabiya/variants';
import { flatMap, fromNullable } from '#either';
import { attempt, type Outcome } from '../storage/slot.js';

export const defaultRules: Rules = standard;

export const titleOf = ({ name, definition }: Rules): string =>
  name === standard.name ? 'Standard' : (definition.pgnNames?.[0] ?? name);

const findRules = (name: unknown): Rules | undefined => allVariants.find((rules) => rules.name === name);

/** The rules of a position that was made here, and so is of a known variant. */
export const rulesOf = ({ variant }: { readonly variant: string }): Rules => findRules(variant) ?? defaultRules;

export const kitOf = ({ position }: Game<Variant>): GameKit<Variant> => createGameKit(rulesOf(position));

/** The rules that a saved text names, at the place in its JSON that `nameIn` knows. */
export const rulesOfSave = <Save>(text: string, nameIn: (save: Save | null) => unknown): Outcome<Rules> =>
  flatMap(
    attempt(() => nameIn(JSON.parse(text))),
    (name) => fromNullable({ message: `Its variant, ${JSON.stringify(name)}, is not known here` })(findRules(name)),
  );

/** A saved game of whichever variant it names. */
export const readGame = (text: string): Outcome<Game<Variant>> =>
  flatMap(
    rulesOfSave<{ variant?: unknown }>(text, (save) => save?.variant),
    (rules) => createGameKit(rules).loadGame(text),
  );

export const writeGame = (game: Game<Variant>): string => kitOf(game).saveGame(game);
