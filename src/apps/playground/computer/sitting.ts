import { type Color, type Game, opposite, type Variant } from 'tabiya';
import { LEVEL_RATINGS, MAX_LEVEL } from 'tabiya/engine';
import { flatMap, left, map } from '#either';
import { readGame, writeGame } from '../setup/variants.js';
import type { Slot } from '../storage/slot.js';
import { attempt } from '../storage/slot.js';

/** A game against the computer. */
export interface Sitting {
  readonly game: Game<Variant>;
  readonly level: number;
  /** The person's side. */
  readonly color: Color;
}

const TITLES = [
  'Beginner',
  'Novice',
  'Casual',
  'Improver',
  'Steady',
  'Sharp',
  'Strong',
  'Tough',
  'Fierce',
  'Full strength',
];

export const LEVELS = Array.from({ length: MAX_LEVEL }, (_, index) => index + 1);

export const levelTitle = (level: number): string =>
  `Level ${level} · ${TITLES[level - 1]} (${LEVEL_RATINGS[level - 1]})`;

export const newSitting = (game: Game<Variant>, level: number, color: Color): Sitting => {
  const seat = (name: string) => ({ name, rating: null });
  const players = { ...game.players, [color]: seat('You'), [opposite(color)]: seat(`Computer, level ${level}`) };
  return { game: { ...game, players }, level, color };
};

const isSaved = (saved: Record<string, unknown> | null): boolean =>
  saved?.formatVersion === 1 &&
  LEVELS.includes(saved.level as number) &&
  (saved.color === 'white' || saved.color === 'black') &&
  typeof saved.game === 'string';

export const sittingSlot: Slot<Sitting> = {
  key: 'tabiya.computer',
  noun: 'game against the computer',
  read: (text) =>
    flatMap(
      attempt(() => JSON.parse(text)),
      (saved) => {
        if (!isSaved(saved)) return left({ message: 'It is not in a form that this version knows' });
        return map((game: Game<Variant>): Sitting => ({ game, level: saved.level, color: saved.color }))(
          readGame(saved.game),
        );
      },
    ),
  write: ({ game, level, color }) => JSON.stringify({ formatVersion: 1, level, color, game: writeGame(game) }),
};
