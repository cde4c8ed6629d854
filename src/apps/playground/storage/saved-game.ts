import type { Game, Variant } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { flatMap } from '#either';
import { kitOf, rulesOfSave } from '../setup/variants.js';
import type { Outcome } from './attempt.js';

/** A saved game of whichever variant it names. */
export const readGame = (text: string): Outcome<Game<Variant>> =>
  flatMap(
    rulesOfSave<{ variant?: unknown }>(text, (save) => save?.variant),
    (rules) => createGameKit(rules).loadGame(text),
  );

export const writeGame = (game: Game<Variant>): string => kitOf(game).saveGame(game);
