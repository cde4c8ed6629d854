import { type Either, right } from '#either';
import type { ChessError } from '../values/errors.js';
import { refuse } from '../values/errors.js';
import type { MoveDetails, MoveInput } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { pressClock } from './clock.js';
import { automaticDraw, claimAt, endingOf } from './draw-rules.js';
import { drawBy, finish } from './ending.js';
import type { MoveEvent } from './events.js';
import { type Game, noPlies, type PlayingStatus, type Ply } from './game.js';
import type { GameRules } from './game-rules.js';
import { sideName } from './players.js';

export const playingStatus = <V extends Variant>(rules: GameRules<V>, position: Position<V>): PlayingStatus =>
  rules.checkers(position).length > 0 ? 'check' : 'active';

export const toPly = <V extends Variant>(
  { move, san, color, position }: MoveDetails<V>,
  timeLeft: number | null,
): Ply<V> => Object.freeze({ move, san, color, position: Object.freeze(position), timeLeft });

const resolve = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  move: MoveInput<V>,
): Either<ChessError, MoveDetails<V>> => {
  const resolved = rules.describeMove(game.position, move);
  if (resolved._tag === 'Right' || resolved.left.kind !== 'promotion-required' || !game.autoQueen) return resolved;
  const { from, to, choices } = resolved.left;
  return rules.describeMove(game.position, { from, to, promotion: choices.includes('q') ? 'q' : choices[0]! });
};

export const move = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  event: MoveEvent<V>,
  at: number,
): Either<ChessError, Game<V>> => {
  const { turn } = game.position;
  if (event.by !== undefined && event.by !== turn) return refuse('not-your-turn', `It is ${sideName(turn)}'s turn`);
  const resolved = resolve(rules, game, event.move);
  if (resolved._tag === 'Left') return resolved;

  const { position, check, outcome } = resolved.right;
  const clock = game.clock && pressClock(game, game.clock, at);
  const history = Object.freeze([...game.history, toPly(resolved.right, clock?.[turn] ?? null)]);
  // Spelt out, since spreading a frozen game would cost as much as the rest of the move.
  const next: Game<V> = Object.freeze({
    formatVersion: game.formatVersion,
    status: check ? 'check' : 'active',
    reason: null,
    result: '*',
    position,
    start: game.start,
    history,
    future: noPlies,
    players: game.players,
    clock,
    drawOffer: game.drawOffer === turn ? turn : null,
    takebackRequest: null,
    policy: game.policy,
    autoQueen: game.autoQueen,
  });

  const ending = outcome ? endingOf(outcome) : automaticDraw(rules, next, position, history.length);
  if (ending) return right(finish(next, ending, at));
  const claim = event.claimDraw ? claimAt(rules, next, position, history.length) : null;
  return right(claim ? finish(next, drawBy(claim), at) : next);
};
