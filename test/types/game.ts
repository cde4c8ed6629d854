import { type Game, newGame, playMove, timeLeft, unwrap, type Variant } from 'tabiya';
import { createGameKit, gameMachine, gameReducer, initialGame, step } from 'tabiya/machines';
import { capablanca } from 'tabiya/variants';
import { expectTypeOf } from 'vitest';
import { createActor } from 'xstate';

const wide = createGameKit(capablanca);
const actor = createActor(gameMachine);

expectTypeOf(unwrap(newGame())).toEqualTypeOf<Game>();
expectTypeOf(actor.getSnapshot().context).toEqualTypeOf<Game>();
expectTypeOf(wide.initialGame).toExtend<Game<Variant>>();
expectTypeOf(timeLeft(wide.initialGame, 'white', 0)).toEqualTypeOf<number | null>();
expectTypeOf(gameReducer(undefined, { type: 'another/slice' })).toEqualTypeOf<Game>();

actor.on('move', ({ ply }) => expectTypeOf(ply.san).toBeString());
actor.getSnapshot().matches({ over: 'checkmate' });
wide.playMove(wide.initialGame, { from: 'j2', to: 'j4' });

// @ts-expect-error: the standard board has no j-file
playMove(initialGame, { from: 'j2', to: 'j4' });
// @ts-expect-error: a game of another variant
playMove(wide.initialGame, 'e4');
// @ts-expect-error: a resignation says who resigns
step(initialGame, { type: 'resign' });
// @ts-expect-error: no such event
actor.send({ type: 'castle' });
// @ts-expect-error: no such state
actor.getSnapshot().matches({ over: 'check' });
// @ts-expect-error: a game is immutable
initialGame.history.push();
