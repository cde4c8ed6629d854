export type { Analysis } from '../src/core/analysis/analysis.js';
export type { AnalysisEvent } from '../src/core/analysis/events.js';
export { type GameEvent, type GameEventType, isGameEvent } from '../src/core/game/events.js';
export { type AnalysisKit, type AnalysisOptions, createAnalysisKit } from './analysis/kit.js';
export * from './analysis/standard-analysis.js';
export { createGameKit, type GameKit } from './game/kit.js';
export type { GameAnnouncement, GameInput, GameMachine } from './game/machine.js';
export { gameMachine, gameReducer, initialGame, step } from './game/standard-machine.js';
export type { GameReducer, GameStep } from './game/step.js';
