import type { Outcome } from '../values/move.js';
import { type Color, opposite, type Variant } from '../values/position.js';
import { stopClock } from './clock.js';
import {
  amend,
  type Ending,
  fieldOf,
  type Game,
  type GameResult,
  type GameRules,
  type ImportedEnding,
  isOver,
  type Tags,
} from './game.js';
import { sideName } from './players.js';

export const resultFor = (winner: Color | null): GameResult =>
  winner === null ? '1/2-1/2' : winner === 'white' ? '1-0' : '0-1';

export const drawBy = (reason: string): Ending => ({ status: 'draw', reason, result: '1/2-1/2' });

export const endingOf = ({ status, reason, winner }: Outcome): Ending => ({
  status,
  reason,
  result: resultFor(winner),
});

/** The side that won. Null for a draw, and for a game that is unfinished or was aborted. */
export const winner = (game: Pick<Game, 'result'>): Color | null =>
  fieldOf(game, 'result') === '1-0' ? 'white' : game.result === '0-1' ? 'black' : null;

/** A `Termination` tag says how a game stood when it was set. It is out of date once the game ends or is reopened. */
export const withoutTermination = (tags: Tags): Tags => {
  const { Termination, ...others } = tags;
  return Termination === undefined ? tags : Object.freeze(others);
};

/** Ends the game: offers lapse, and a running clock stops at the moment `at`. */
export const finish = <V extends Variant>(game: Game<V>, { status, reason, result }: Ending, at?: number): Game<V> =>
  amend(game, {
    status,
    reason,
    result,
    clock: game.clock && stopClock(game, game.clock, at),
    drawOffer: null,
    takebackRequest: null,
    tags: withoutTermination(game.tags),
  });

/** A game with no legal move is never in play, whatever its record says. One that played on past a draw may be. */
export const endingIfStuck = <V extends Variant>(rules: GameRules<V>, game: Game<V>): Ending | null => {
  const outcome = isOver(game) ? null : rules.outcome(game.position);
  return outcome && !isDead(outcome) ? endingOf(outcome) : null;
};

export const endedIfStuck = <V extends Variant>(rules: GameRules<V>, game: Game<V>): Game<V> => {
  const ending = endingIfStuck(rules, game);
  return ending ? finish(game, ending) : game;
};

/** Whether a position is drawn although it has legal moves: neither side can win. */
export const isDead = ({ reason }: Outcome): boolean =>
  reason === 'insufficient-material' || reason === 'dead-position';

/** Ends the game as its PGN did. A PGN has no time for the move that was never made, but a fallen flag left none. */
export const withImportedEnding = <V extends Variant>(game: Game<V>, ending: ImportedEnding): Game<V> => {
  const ended = finish(game, ending);
  const flagged = opposite(winner(ending) ?? opposite(game.position.turn));
  const clock =
    ending.status === 'timeout' && ended.clock ? Object.freeze({ ...ended.clock, [flagged]: 0 }) : ended.clock;
  return amend(ended, { clock, importedEnding: Object.freeze(ending) });
};

/** For a stored game that does not say whether its ending was imported: only an import gives the reason `recorded`. */
export const endingImportedBy = ({ status, reason, result }: Pick<Game, keyof Ending>): ImportedEnding | null =>
  reason === 'recorded'
    ? Object.freeze({ status: status as Ending['status'], reason, result, termination: null })
    : null;

/** The imported ending, unless moves before it stand undone. */
export const standingImport = ({ importedEnding, future }: Game<Variant>): ImportedEnding | null =>
  future.length === 0 ? importedEnding : null;

const DECIDED_DRAWS = ['agreement', 'repetition-claim', 'fifty-move-claim', 'move-limit-claim'];

/** Whether the players or the clock ended the game, as opposed to its last move. */
export const wasDecided = ({ status, reason }: Game<Variant>): boolean =>
  status === 'draw'
    ? DECIDED_DRAWS.includes(reason ?? '')
    : status === 'resigned' || status === 'timeout' || status === 'forfeit' || status === 'aborted';

const PHRASES: Readonly<Record<string, string>> = {
  'fifty-moves': ' by the fifty-move rule',
  'seventy-five-moves': ' by the seventy-five-move rule',
  'repetition-claim': ' by a claim of threefold repetition',
  'fifty-move-claim': ' by a claim under the fifty-move rule',
  'move-limit': ' by the limit on moves with no capture or pawn move',
  'move-limit-claim': ' by a claim under the limit on moves with no capture or pawn move',
  timeout: ' on time',
  'timeout-unwinnable': ': time ran out, but the opponent could not have won',
  'resignation-unwinnable': ': a player resigned, but the opponent could not have won',
  'forfeit-unwinnable': ': a player forfeited, but the opponent could not have won',
  recorded: '',
};

/**
 * The result and its reason in an English sentence. Null until the game is over.
 *
 * @example describeEnding(game) // 'Black wins by checkmate'
 */
export const describeEnding = (game: Pick<Game, 'status' | 'reason' | 'result'>): string | null => {
  if (!isOver(game)) return null;
  if (game.status === 'aborted') return 'Aborted with no result';
  const side = winner(game);
  const reason = game.reason ?? 'recorded';
  // A variant's own reason may be any word, even one of ours.
  const isOurs = game.status !== 'variantEnd' && Object.hasOwn(PHRASES, reason);
  const phrase = isOurs ? PHRASES[reason] : ` by ${reason.replaceAll('-', ' ')}`;
  return `${side ? `${sideName(side)} wins` : 'Draw'}${phrase}`;
};
