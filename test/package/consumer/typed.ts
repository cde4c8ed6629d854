import { type ChessError, type Game, initialPosition, play, playMove, type Square, unwrap } from 'tabiya';
import { createGameKit, gameMachine, gameReducer, initialGame } from 'tabiya/machines';
import { capablanca, defineVariant, standard } from 'tabiya/variants';
import { createActor } from 'xstate';

export const game: Game = gameReducer(initialGame, { type: 'move', move: 'e4' });
export const square: Square | null = unwrap(play(initialPosition, { from: 'e2', to: 'e4' })).enPassant;

const played = playMove(game, 'e5');
export const error: ChessError | null = played._tag === 'Left' ? played.left : null;

// With --declaration, an export's inferred type must be one that the entry points name.
export const definition = { ...standard.definition, name: 'homeMade' };
export const homeMadeKit = createGameKit(unwrap(defineVariant(definition)));

// Each of these would pass if a declaration had failed to resolve, and become `any`.
// @ts-expect-error: an Either must be narrowed first
played.right;
// @ts-expect-error: no such square
playMove(game, { from: 'j2', to: 'j4' });
// @ts-expect-error: a game of another variant
playMove(createGameKit(capablanca).initialGame, 'e4');
// @ts-expect-error: no such event
createActor(gameMachine).send({ type: 'castle' });
