import type { Game } from '../../src/core/game/game.js';
import { defaultGame } from '../../src/core/game/new-game.js';
import { standardGameRules } from '../../src/core/game/standard-game.js';
import { withEffects } from './effects.js';
import { createGuards, type GameGuards } from './guards.js';
import { createPureMachine, type GameMachine } from './machine.js';
import { createReducer, createStep, type GameReducer, type GameStep } from './step.js';

/** A game of standard chess before its first move, with no clock. */
export const initialGame: Game = /* @__PURE__ */ defaultGame(standardGameRules);

const pureMachine = /* @__PURE__ */ createPureMachine(standardGameRules, initialGame);

/**
 * The lifecycle of a game of standard chess. Its context is the `Game`. As an actor it flags on time by itself,
 * and emits `move`, `check` and `gameOver`.
 *
 * @example createActor(gameMachine, { input: { game } }).start().send({ type: 'move', move: 'e4' });
 */
export const gameMachine: GameMachine = /* @__PURE__ */ withEffects(pureMachine);

/**
 * The machine's own guards, for a house rule that builds on one.
 *
 * @example gameMachine.provide({ guards: { canResign: (occasion) => gameGuards.canResign(occasion) && occasion.context.history.length > 20 } })
 */
export const gameGuards: GameGuards = /* @__PURE__ */ createGuards(standardGameRules);

/**
 * Applies an event by `gameMachine`'s pure transition, or says why it was refused.
 *
 * @example step(game, { type: 'resign', by: 'black' })
 */
export const step: GameStep = /* @__PURE__ */ createStep(standardGameRules, pureMachine);

/**
 * `step` as a reducer, for Redux or `useReducer`. A refused or foreign event gives back the same reference.
 *
 * @example const next = gameReducer(initialGame, { type: 'move', move: 'e4' });
 */
export const gameReducer: GameReducer = /* @__PURE__ */ createReducer(step, initialGame);
