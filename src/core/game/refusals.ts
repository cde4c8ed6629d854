import type { Either } from '#either';
import { expectation, type Fields, isFields } from '../input/fields.js';
import type { MoveError } from '../values/errors.js';
import type { Color, Variant } from '../values/position.js';
import type { InvalidGame } from './check-game.js';
import { flagHasFallen, whyNoAbort } from './concessions.js';
import { whyNoClaim } from './draw-rules.js';
import {
  type GameEvent,
  type InvalidEvent,
  type JoinEvent,
  type LoadEvent,
  outOfPlay,
  type Refusal,
  readEventField,
  refusal,
  whyMalformed,
} from './events.js';
import { type Game, type GameRules, isOver } from './game.js';
import { loadRawGame } from './load-raw.js';
import { whyNoMove } from './move.js';
import {
  whyNoAgreement,
  whyNoDrawAnswer,
  whyNoDrawOffer,
  whyNoTakebackAnswer,
  whyNoTakebackRequest,
} from './offers.js';
import { type Player, readPlayer, sideName } from './players.js';
import type { LoadError } from './replay.js';
import { whyNoRedo, whyNoUndo } from './undo.js';

/** Why a game did not take an event. */
export type EventError = MoveError | Refusal | InvalidEvent | InvalidGame | LoadError;

const errorIn = <Error>(result: Either<Error, unknown>): Error | null => (result._tag === 'Left' ? result.left : null);

/** The seat that a `join` asks for, or else the first one that is free. */
export const seatFor = ({ players }: Game<Variant>, { by }: JoinEvent): Color =>
  by ?? (players.white ? 'black' : 'white');

export const newcomerIn = ({ player = 'Anonymous' }: JoinEvent): Either<InvalidEvent, Player> =>
  readPlayer(readEventField, 'player', player);

const whyNoSeat = (game: Game<Variant>, event: JoinEvent): EventError | null => {
  if (game.status !== 'waiting') return refusal('too-late', 'The game has already begun');
  const seat = seatFor(game, event);
  return game.players[seat] ? refusal('seat-taken', `${sideName(seat)}'s seat is taken`) : errorIn(newcomerIn(event));
};

const whyNoStart = ({ clock }: Game<Variant>): Refusal | null => {
  if (clock === null) return refusal('no-clock', 'This game has no clock to start');
  return clock.runningSince === null ? null : refusal('clock-running', 'The clock is already running');
};

const aRawGame = /* @__PURE__ */ expectation<Fields>(
  'a Game, such as loadGame makes of a save',
  (value) => isFields(value) && 'formatVersion' in value,
);

export const gameLoadedBy = <V extends Variant>(
  rules: GameRules<V>,
  event: LoadEvent<V>,
): Either<InvalidEvent | LoadError, Game<V>> => {
  const raw = readEventField('game', event.game, aRawGame);
  return raw._tag === 'Left' ? raw : loadRawGame(rules, raw.right);
};

/** Most events need a game in play. */
const whyOutOfPlace = (game: Game<Variant>, { type }: GameEvent<Variant>): Refusal | null => {
  if (type === 'load' || type === 'tick' || type === 'undo') return null;
  return (type === 'join' || type === 'abort') && !isOver(game) ? null : outOfPlay(game);
};

const whyNotAllowed = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  event: GameEvent<V>,
): EventError | null => {
  switch (event.type) {
    case 'move':
      return whyNoMove(rules, game, event);
    case 'undo':
      return whyNoUndo(game);
    case 'redo':
      return whyNoRedo(game);
    case 'join':
      return whyNoSeat(game, event);
    case 'start':
      return whyNoStart(game);
    case 'abort':
      return whyNoAbort(game, event.by);
    case 'offerDraw':
      return whyNoDrawOffer(game, event.by);
    case 'acceptDraw':
      return whyNoAgreement(game, event.by);
    case 'declineDraw':
      return whyNoDrawAnswer(game, event.by);
    case 'claimDraw':
      return whyNoClaim(rules, game, event.by);
    case 'requestTakeback':
      return whyNoTakebackRequest(game, event.by);
    case 'acceptTakeback':
    case 'declineTakeback':
      return whyNoTakebackAnswer(game, event.by);
    case 'load':
      return errorIn(gameLoadedBy(rules, event));
    case 'resign':
    case 'forfeit':
    case 'tick':
      return null;
  }
};

/** Whether an event comes after the flag has fallen. Then it ends the game on time, whatever it was. */
export const comesTooLate = (game: Game<Variant>, event: GameEvent<Variant>): boolean =>
  event.type !== 'load' && whyMalformed(game, event) === null && flagHasFallen(game, event.at);

/** Why the rules do not let a game take an event, the flag aside; or null if they do. */
export const whyRefused = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  event: GameEvent<V>,
): EventError | null => whyOutOfPlace(game, event) ?? whyMalformed(game, event) ?? whyNotAllowed(rules, game, event);
