export { type GameEvent, type GameEventType, isGameEvent } from '../src/core/game/events.js';
export { createGameKit, type GameKit } from './game/kit.js';
export type { GameAnnouncement, GameInput, GameMachine } from './game/machine.js';
export { gameMachine, gameReducer, initialGame, step } from './game/standard-machine.js';
export type { GameReducer, GameStep } from './game/step.js';
