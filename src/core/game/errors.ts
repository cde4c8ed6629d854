export type GameError = never;
