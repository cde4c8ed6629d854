import { type Actor, type AnyActorLogic, createActor } from 'xstate';
import { type Either, left, right } from '#either';
import type { GameKit } from '../../../machines/game/kit.js';
import { createMatchMachine, type MatchMachine } from '../../../machines/match/machine.js';
import type { Match } from '../../../machines/match/match.js';
import { humanPlayer } from '../../../machines/match/player.js';
import { startClock } from '../../core/game/clock.js';
import { type GameEvent, isGameEvent } from '../../core/game/events.js';
import { amend, type Game, isPlaying } from '../../core/game/game.js';
import { plyBeforeLastMove, takeBack } from '../../core/game/offers.js';
import { comesTooLate, gameLoadedBy } from '../../core/game/refusals.js';
import { whyNoUndo } from '../../core/game/undo.js';
import type { ChessError } from '../../core/values/errors.js';
import type { Color, Variant } from '../../core/values/position.js';
import { createListeners, type Inspect, lateness } from './game-store.js';

/** Why the person cannot go back to their own last turn, or null if they can. */
export const whyNoTakeback = (game: Game<Variant>, player: Color): ChessError | null =>
  whyNoUndo(game) ??
  (plyBeforeLastMove(game, player) < 0 ? { kind: 'nothing-to-undo', message: 'You have no move to undo' } : null);

/** The computer could not think while it was not running, so its turn begins again. */
const resumed = <V extends Variant>(game: Game<V>, player: Color, at: number): Game<V> =>
  isPlaying(game) && game.position.turn !== player && game.clock?.runningSince != null
    ? amend(game, { clock: startClock(game, game.clock, at) })
    : game;

type Shown<V extends Variant> = Pick<Match<V>, 'game' | 'progress' | 'refusal' | 'error'>;

/**
 * Holds a person's game against a computer outside React. The match runs between `start` and its clean-up. At other
 * times events go through the game's pure step, and nobody replies.
 */
export const createMatchStore = <V extends Variant>(kit: GameKit<V>, initial: Game<V>, firstPlayer: Color) => {
  let state: Shown<V> = { game: initial, progress: null, refusal: null, error: null };
  let player = firstPlayer;
  let actor: Actor<MatchMachine<V>> | null = null;
  const { subscribe, notify } = createListeners();

  const publish = (changes: Partial<Shown<V>>): void => {
    state = { ...state, ...changes };
    notify();
  };

  /** An undo is one `load`, so that the computer never starts to think about the position in between. */
  const forTheMatch = (event: GameEvent<V>, at: number): Either<ChessError, GameEvent<V>> => {
    if (event.type === 'load') {
      const loaded = gameLoadedBy(kit.rules, event);
      return loaded._tag === 'Left' ? loaded : right({ ...event, game: resumed(loaded.right, player, at) });
    }
    if (event.type !== 'undo' || comesTooLate(state.game, event)) return right(event);
    const refusal = whyNoTakeback(state.game, player);
    return refusal ? left(refusal) : right({ type: 'load', game: takeBack(kit.rules, state.game, player, at) });
  };

  const apply = (event: GameEvent<V>): Either<ChessError, Game<V>> => {
    if (actor === null || !isGameEvent(event)) return kit.step(state.game, event);
    actor.send(event);
    const { game, refusal } = actor.getSnapshot().context;
    return refusal ? left(refusal) : right(game);
  };

  return {
    getState: () => state,
    subscribe,
    send(given: GameEvent<V>): Either<ChessError, Game<V>> {
      const [before, at] = [state.game, given.at ?? Date.now()];
      const event = forTheMatch({ ...given, at, by: given.by ?? player }, at);
      const stepped = event._tag === 'Left' ? event : apply(event.right);
      const game = stepped._tag === 'Right' ? stepped.right : before;
      const refusal = stepped._tag === 'Left' ? stepped.left : lateness(before, given, game);
      publish({ game, refusal });
      return refusal ? left(refusal) : right(game);
    },
    hurry: (): void => actor?.send({ type: 'hurry' }),
    retry: (): void => actor?.send({ type: 'retry' }),
    start(side: Color, computer: AnyActorLogic, inspect: Inspect): () => void {
      player = side;
      const seat = (color: Color) => (color === player ? humanPlayer : computer);
      const running = createActor(
        createMatchMachine({ rules: kit.rules, white: seat('white'), black: seat('black') }),
        {
          input: { game: resumed(state.game, player, Date.now()) },
          ...(inspect && { inspect }),
        },
      );
      running.subscribe(({ context: { game, progress, error } }) =>
        publish({ game, progress, error, ...(game !== state.game && { refusal: null }) }),
      );
      actor = running.start();
      return () => {
        actor = null;
        running.stop();
      };
    },
  };
};
