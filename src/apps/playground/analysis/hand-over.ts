import type { Game, Variant } from 'tabiya';

let handedOver: Game<Variant> | null = null;

/** Goes to the analysis view, which opens this game. */
export function analyseGame(game: Game<Variant>): void {
  handedOver = game;
  location.hash = '#analysis';
}

/** The game that another view has sent for analysis, once. */
export function takeGame(): Game<Variant> | null {
  const game = handedOver;
  handedOver = null;
  return game;
}
