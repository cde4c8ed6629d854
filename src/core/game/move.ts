import { type Either, left, right } from '#either';
import type { MoveError } from '../values/errors.js';
import type { MoveDetails, MoveInput } from '../values/move.js';
import type { Variant } from '../values/position.js';
import { type InvalidGame, withCheckedGame } from './check-game.js';
import { pressClock } from './clock.js';
import { flagHasFallen, timeout } from './concessions.js';
import { automaticDraw } from './draw-rules.js';
import { finish } from './ending.js';
import { type InvalidEvent, type MoveEvent, outOfPlay, type Refusal, refusal, whyMalformed } from './events.js';
import { type Game, type GameRules, noPlies, type Ply } from './game.js';
import { endingBy } from './judging.js';
import { sideName } from './players.js';

/** Why `playMove` did not play a move. */
export type PlayMoveError = MoveError | InvalidGame | InvalidEvent | Refusal<'waiting-for-players' | 'game-over'>;

export const toPly = <V extends Variant>(
  { move, san, color, position }: MoveDetails<V>,
  timeLeft: number | null,
  comment: string | null,
): Ply<V> => Object.freeze({ move, san, color, position: Object.freeze(position), timeLeft, comment });

/** The legal move that an input means in this game, which may have a queen for a promotion that names no piece. */
export const findMove = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  move: MoveInput<V>,
): Either<MoveError, MoveDetails<V>> => {
  const found = rules.describeMove(game.position, move);
  if (found._tag === 'Right' || found.left.kind !== 'promotion-required' || !game.autoQueen) return found;
  const { from, to, choices } = found.left;
  return rules.describeMove(game.position, { from, to, promotion: choices.includes('q') ? 'q' : choices[0]! });
};

export const whyNoMove = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  { move, by }: MoveEvent<V>,
): MoveError | Refusal | null => {
  const { turn } = game.position;
  if (by !== undefined && by !== turn) return refusal('not-your-turn', `It is ${sideName(turn)}'s turn`);
  const found = findMove(rules, game, move);
  return found._tag === 'Left' ? found.left : null;
};

/** The game with a move played and the clock pressed. It is still in play: whether it has ended is judged next. */
export const withMove = <V extends Variant>(
  game: Game<V>,
  details: MoveDetails<V>,
  { at, comment }: MoveEvent<V>,
): Game<V> => {
  const { color, check, position } = details;
  const pressed = game.clock && at !== undefined ? pressClock(game, game.clock, at) : null;
  // Spelt out, since spreading a frozen game would cost as much as the rest of the move.
  return Object.freeze({
    formatVersion: game.formatVersion,
    status: check ? 'check' : 'active',
    reason: null,
    result: '*',
    position,
    start: game.start,
    history: Object.freeze([...game.history, toPly(details, pressed?.[color] ?? null, comment || null)]),
    future: noPlies,
    players: game.players,
    clock: pressed ?? game.clock,
    // An offer survives the offerer's own move.
    drawOffer: game.drawOffer === color ? color : null,
    takebackRequest: null,
    policy: game.policy,
    autoQueen: game.autoQueen,
    tags: game.tags,
    comment: game.comment,
    importedEnding: null,
  });
};

/** What the machine does with a move, for those who want no machine: the flag, the move, and then the judging. */
export const playMove = <V extends Variant>(
  rules: GameRules<V>,
  given: Game<V>,
  move: MoveInput<V>,
  at?: number,
): Either<PlayMoveError, Game<V>> =>
  withCheckedGame(rules, given, (game): Either<PlayMoveError, Game<V>> => {
    const event: MoveEvent<V> = { type: 'move', move, at };
    const refused = outOfPlay(game) ?? whyMalformed(game, event);
    if (refused) return left(refused);
    if (flagHasFallen(game, at)) return right(finish(game, timeout(rules, game), at));
    const found = findMove(rules, game, move);
    if (found._tag === 'Left') return found;
    const { outcome, check } = found.right;
    const next = withMove(game, found.right, event);
    const ending = endingBy(next, { outcome, isCheck: check, drawnBy: () => automaticDraw(rules, next) });
    return right(ending ? finish(next, ending, at) : next);
  });
