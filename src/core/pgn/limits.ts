/** The most that the reader takes in one game. A file may hold any number of games. */
export const pgnLimits = {
  characters: 16_000_000,
  /** Moves, those in variations included. */
  moves: 500_000,
  /** Variations inside one another. */
  nesting: 10_000,
  problems: 10_000,
} as const;

export type Limit = keyof typeof pgnLimits;

export const describeLimit = (limit: Limit): string =>
  `The game has more than ${pgnLimits[limit].toLocaleString('en')} ${limit === 'nesting' ? 'levels of variations' : limit}`;
