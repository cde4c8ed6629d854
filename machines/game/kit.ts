import type { Either } from '#either';
import { claimableDraw, claimingMoves, type DrawClaim } from '../../src/core/game/draw-rules.js';
import type { Game } from '../../src/core/game/game.js';
import { loadGame } from '../../src/core/game/load.js';
import { type PlayMoveError, playMove } from '../../src/core/game/move.js';
import { type GameOptions, type NewGameError, newGame } from '../../src/core/game/new-game.js';
import { setComment, setTag } from '../../src/core/game/notes.js';
import { capturedPieces, pieceIds } from '../../src/core/game/piece-tracking.js';
import type { LoadError } from '../../src/core/game/replay.js';
import { saveGame } from '../../src/core/game/save.js';
import type { Rules } from '../../src/core/rules/rules.js';
import { unwrap } from '../../src/core/values/errors.js';
import type { Move, MoveInput } from '../../src/core/values/move.js';
import type { Piece, Standard, Variant } from '../../src/core/values/position.js';
import { perVariant } from '../per-variant.js';
import { withEffects } from './effects.js';
import { createGuards, type GameGuards } from './guards.js';
import { createPureMachine, type GameMachine } from './machine.js';
import { createReducer, createStep, type GameReducer, type GameStep } from './step.js';

/** Everything needed to play one variant. Each member is documented on its standard-chess namesake. */
export interface GameKit<V extends Variant = Standard> {
  readonly rules: Rules<V>;
  readonly initialGame: Game<V>;
  readonly gameMachine: GameMachine<V>;
  readonly gameGuards: GameGuards<V>;
  readonly gameReducer: GameReducer<V>;
  readonly step: GameStep<V>;
  readonly newGame: (options?: GameOptions) => Either<NewGameError, Game<V>>;
  readonly playMove: (game: Game<V>, move: MoveInput<V>, at?: number) => Either<PlayMoveError, Game<V>>;
  readonly setTag: (game: Game<V>, name: string, value: string | null) => Game<V>;
  readonly setComment: (game: Game<V>, comment: string | null) => Game<V>;
  readonly saveGame: (game: Game<V>) => string;
  readonly loadGame: (source: string | Game<V>) => Either<LoadError, Game<V>>;
  readonly claimableDraw: (game: Game<V>) => DrawClaim | null;
  readonly claimingMoves: (game: Game<V>) => Move<V>[];
  readonly pieceIds: (game: Game<V>, ply?: number) => Partial<Record<V['square'], string>>;
  readonly capturedPieces: (game: Game<V>, ply?: number) => Piece<V>[];
}

/**
 * The game functions, the machine and the reducer for a variant. The same rules always give the same kit.
 *
 * @example const { gameReducer, initialGame } = createGameKit(capablanca);
 */
export const createGameKit = /* @__PURE__ */ perVariant(<V extends Variant>(rules: Rules<V>): GameKit<V> => {
  const initialGame = unwrap(newGame(rules));
  const pureMachine = createPureMachine(rules, initialGame);
  const step = createStep(rules, pureMachine);
  return {
    rules,
    initialGame,
    gameMachine: withEffects(pureMachine),
    gameGuards: createGuards(rules),
    gameReducer: createReducer(step, initialGame),
    step,
    newGame: (options) => newGame(rules, options),
    playMove: (game, move, at) => playMove(rules, game, move, at),
    setTag: (game, name, value) => setTag(rules, game, name, value),
    setComment: (game, comment) => setComment(rules, game, comment),
    saveGame: (game) => saveGame(rules, game),
    loadGame: (source) => loadGame(rules, source),
    claimableDraw: (game) => claimableDraw(rules, game),
    claimingMoves: (game) => claimingMoves(rules, game),
    pieceIds: (game, ply) => pieceIds(rules, game, ply),
    capturedPieces: (game, ply) => capturedPieces(rules, game, ply),
  };
});
