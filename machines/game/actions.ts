import { assign } from 'xstate';
import { upgraded } from '../../src/core/game/check-game.js';
import { startClock } from '../../src/core/game/clock.js';
import type { GameEvent, GameEventType } from '../../src/core/game/events.js';
import { amend, type Game, type GameRules } from '../../src/core/game/game.js';
import { declare, type Verdict } from '../../src/core/game/judging.js';
import { findMove, withMove } from '../../src/core/game/move.js';
import { takeBack } from '../../src/core/game/offers.js';
import { gameLoadedBy, newcomerIn, seatFor } from '../../src/core/game/refusals.js';
import { redo, undo } from '../../src/core/game/undo.js';
import { opposite, type Variant } from '../../src/core/values/position.js';

type AnyGame = Game<Variant>;
type AnyEvent = GameEvent<Variant>;

export type GameActionName = Exclude<keyof ReturnType<typeof createActions>, 'declare'>;

/**
 * What each event does to the game. A guard that a user provides may let through what cannot be done, such as an
 * illegal move. The game then stays as it is.
 */
export const createActions = (rules: GameRules<Variant>) => {
  const apply = <Type extends GameEventType, Params = undefined>(
    change: (game: AnyGame, event: Extract<AnyEvent, { type: Type }>, params: Params) => AnyGame,
  ) =>
    assign<AnyGame, AnyEvent, Params & {}, AnyEvent, never>(({ context, event }, params) =>
      change(upgraded(rules, context), event as Extract<AnyEvent, { type: Type }>, params),
    ) as never;

  return {
    playMove: apply<'move'>((game, event) => {
      const found = findMove(rules, game, event.move);
      return found._tag === 'Right' ? withMove(game, found.right, event) : game;
    }),
    undoMove: apply<'undo'>((game, { at }) => undo(rules, game, at)),
    redoMove: apply<'redo'>((game, { at }) => redo(rules, game, at)),
    seatPlayer: apply<'join'>((game, event) => {
      const newcomer = newcomerIn(event);
      if (newcomer._tag === 'Left') return game;
      return amend(game, { players: Object.freeze({ ...game.players, [seatFor(game, event)]: newcomer.right }) });
    }),
    startClock: apply<'start'>((game, { at }) =>
      game.clock && at !== undefined ? amend(game, { clock: startClock(game, game.clock, at) }) : game,
    ),
    offerDraw: apply<'offerDraw'>((game, { by }) => amend(game, { drawOffer: by })),
    declineDraw: apply<'declineDraw'>((game) => amend(game, { drawOffer: null })),
    requestTakeback: apply<'requestTakeback'>((game, { by }) => amend(game, { takebackRequest: by })),
    declineTakeback: apply<'declineTakeback'>((game) => amend(game, { takebackRequest: null })),
    takeBack: apply<'acceptTakeback'>((game, { by, at }) => takeBack(rules, game, opposite(by), at)),
    loadGame: apply<'load'>((game, event) => {
      const loaded = gameLoadedBy(rules, event);
      return loaded._tag === 'Right' ? loaded.right : game;
    }),
    declare: apply<GameEventType, { status: Verdict }>((game, event, { status }) =>
      declare(rules, game, status, event),
    ),
  };
};
