export type { GameAction, GameActionCreators } from './actions.js';
export type { FlagMiddleware } from './flag-middleware.js';
export { createGameSlice, type GameSlice, type GameSliceOptions } from './slice.js';
