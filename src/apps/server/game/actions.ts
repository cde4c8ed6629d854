import { type Color, isOver, isPlaying, opposite } from 'tabiya';
import type { Action, Refusal } from 'tabiya/online';
import { type Either, left, right } from '#either';
import { refuse } from '../refusal.js';
import { absenceClaim, type Change, type GameRecord, type Occasion, revised, type Seat, seatsWith } from './record.js';
import { gameIdFrom } from './seating.js';
import { beforeTheFlag, callOff, refundLag, rule } from './timekeeping.js';

/** The seat that an action came from, and the lag measured on its connection. */
export interface Sender {
  readonly by: Color;
  readonly roundTrip: number;
}

type Decision = Either<Refusal, Change>;

const claimAbsence = (record: GameRecord, by: Color, occasion: Occasion): Decision => {
  const claim = absenceClaim(record, occasion.limits);
  if (isPlaying(record.game)) {
    if (claim?.by !== by) return refuse('opponent-present', 'Your opponent is still here');
    const wait = Math.ceil((claim.from - occasion.at) / 1000);
    if (wait > 0) return left({ kind: 'too-early', message: `Your opponent has ${wait} s more to come back` });
  }
  // Nobody wins a game that was never under way.
  if (isPlaying(record.game) && record.game.history.length < 2)
    return callOff(record, { cause: 'absence', by: opposite(by) }, occasion);
  return rule(record, { event: { type: 'forfeit', by: opposite(by), at: beforeTheFlag(record, occasion) } }, occasion);
};

const offerRematch = (record: GameRecord, by: Color, seats: GameRecord['seats']): Decision => {
  const { game, rematchOffer, rematch, opening, revision } = record;
  if (!isOver(game)) return refuse('game-not-over', 'A rematch can be offered once the game is over');
  if (!seats.white || !seats.black) return left({ kind: 'no-offer', message: 'There is nobody to play again' });
  if (rematch) return left({ kind: 'too-late', message: 'The rematch has already begun' });
  if (rematchOffer === by) return left({ kind: 'offer-pending', message: 'You have already offered a rematch' });
  if (rematchOffer === null) return right({ record: revised(record, { rematchOffer: by, seats }) });
  const next = gameIdFrom(`${seats.white.tokenHash} ${seats.black.tokenHash} ${opening.at} ${revision}`);
  return right({ record: revised(record, { rematchOffer: null, rematch: next }) });
};

/** The player who made the offer may withdraw it in the same way. */
const declineRematch = (record: GameRecord): Decision =>
  record.rematchOffer === null
    ? left({ kind: 'no-offer', message: 'No rematch has been offered' })
    : right({ record: revised(record, { rematchOffer: null }) });

/** Offers are counted, since each is stored and none brings the game nearer its end. */
const offer = (
  record: GameRecord,
  type: 'offerDraw' | 'requestTakeback' | 'offerRematch',
  by: Color,
  occasion: Occasion,
): Decision => {
  const { offers } = record.seats[by] as Seat;
  if (offers >= occasion.limits.offers)
    return refuse('too-many-offers', `A player may make at most ${occasion.limits.offers} offers in a game`);
  const seats = seatsWith(record, by, { offers: offers + 1 });
  if (type === 'offerRematch') return offerRematch(record, by, seats);
  return rule(record, { event: { type, by, at: beforeTheFlag(record, occasion) } }, occasion, seats);
};

/** What a player's action does to a game. The server stamps it, and leaves the chess to `step`. */
export const act = (record: GameRecord, action: Action, { by, roundTrip }: Sender, occasion: Occasion): Decision => {
  const { at, limits } = occasion;
  switch (action.type) {
    case 'move': {
      const { move, claimDraw, comment } = action;
      // `step` refuses it. Stamped as it came, it could first bring down a flag that is waiting for the real move.
      if (by !== record.game.position.turn)
        return rule(record, { event: { type: 'move', move, by, at: beforeTheFlag(record, occasion) } }, occasion);
      const { refund, seats } = refundLag(record, by, roundTrip, at, limits);
      return rule(record, { event: { type: 'move', move, claimDraw, comment, by, at }, refund }, occasion, seats);
    }
    case 'offerDraw':
    case 'requestTakeback':
    case 'offerRematch':
      return offer(record, action.type, by, occasion);
    case 'declineRematch':
      return declineRematch(record);
    case 'claimAbsence':
      return claimAbsence(record, by, occasion);
    case 'abort':
      return callOff(record, { cause: 'request', by }, occasion, by);
    default:
      return rule(record, { event: { type: action.type, by, at: beforeTheFlag(record, occasion) } }, occasion);
  }
};
