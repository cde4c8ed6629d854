import { type Either, flatMap, right } from '#either';
import { expectation, type Fields, isFields } from '../input/fields.js';
import type { ChessError } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { join, startClock } from './beginning.js';
import { abort, forfeit, resign } from './concessions.js';
import { acceptDraw, claimDraw, declineDraw, offerDraw } from './draw-offers.js';
import { type GameEvent, readEventField } from './events.js';
import type { Game } from './game.js';
import type { GameRules } from './game-rules.js';
import { loadRawGame } from './load-raw.js';
import { move } from './move.js';
import { inTime } from './play-move.js';
import { acceptTakeback, declineTakeback, requestTakeback } from './takebacks.js';
import { redo, undo } from './undo.js';

const aRawGame = /* @__PURE__ */ expectation<Fields>(
  'a Game, such as loadGame makes of a save',
  (value) => isFields(value) && 'formatVersion' in value,
);

const runStep = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  event: GameEvent<V>,
  at: number,
): Either<ChessError, Game<V>> => {
  switch (event.type) {
    case 'move':
      return move(rules, game, event, at);
    case 'undo':
      return undo(rules, game, at);
    case 'redo':
      return redo(rules, game, at);
    case 'join':
      return join(rules, game, event);
    case 'start':
      return startClock(game, at);
    case 'tick':
      return right(game);
    case 'resign':
      return right(resign(rules, game, event.by, at));
    case 'forfeit':
      return right(forfeit(rules, game, event.by, at));
    case 'abort':
      return abort(game, event.by, at);
    case 'offerDraw':
      return offerDraw(game, event.by, at);
    case 'acceptDraw':
      return acceptDraw(game, event.by, at);
    case 'declineDraw':
      return declineDraw(game, event.by);
    case 'claimDraw':
      return claimDraw(rules, game, event.by, at);
    case 'requestTakeback':
      return requestTakeback(game, event.by);
    case 'acceptTakeback':
      return acceptTakeback(rules, game, event.by, at);
    case 'declineTakeback':
      return declineTakeback(game, event.by);
    case 'load':
      return flatMap(readEventField('game', event.game, aRawGame), (raw) => loadRawGame(rules, raw));
  }
};

/** What an event does to a game. Whether the game's state takes that event at all is for the machine to say. */
export const applyEvent = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  event: GameEvent<V>,
): Either<ChessError, Game<V>> => inTime(rules, game, event, runStep);
