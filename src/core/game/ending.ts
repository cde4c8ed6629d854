import { type Color, opposite, type Variant } from '../values/position.js';
import { stopClock } from './clock.js';
import { amend, boardStatuses, type Game, type GameResult, isOver, type OverStatus } from './game.js';
import { fieldOf } from './not-a-game.js';
import { sideName } from './players.js';

/** How a game ended. */
export interface Ending {
  readonly status: OverStatus;
  readonly reason: string;
  readonly result: GameResult;
}

export const resultFor = (winner: Color | null): GameResult =>
  winner === null ? '1/2-1/2' : winner === 'white' ? '1-0' : '0-1';

export const drawBy = (reason: string): Ending => ({ status: 'draw', reason, result: '1/2-1/2' });

/** The side that won. Null for a draw, and for a game that is unfinished or was aborted. */
export const winner = (game: Pick<Game, 'result'>): Color | null =>
  fieldOf(game, 'result') === '1-0' ? 'white' : game.result === '0-1' ? 'black' : null;

/** Ends the game at the moment `at`: the clock stops, and offers lapse. */
export const finish = <V extends Variant>(game: Game<V>, ending: Ending, at: number): Game<V> =>
  amend(game, {
    ...ending,
    clock: game.clock && stopClock(game, game.clock, at),
    drawOffer: null,
    takebackRequest: null,
  });

const DECIDED_DRAWS = ['agreement', 'repetition-claim', 'fifty-move-claim', 'recorded'];

/** Whether the last move ended the game, as opposed to a decision or the clock. Only then can it be undone. */
export const endedOnBoard = ({ status, reason }: Game<Variant>): boolean =>
  status === 'draw' ? !DECIDED_DRAWS.includes(reason ?? '') : boardStatuses.some((onBoard) => onBoard === status);

const PHRASES: Readonly<Record<string, string>> = {
  'fifty-moves': ' by the fifty-move rule',
  'seventy-five-moves': ' by the seventy-five-move rule',
  'repetition-claim': ' by a claim of threefold repetition',
  'fifty-move-claim': ' by a claim under the fifty-move rule',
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

/** The ending when `loser` gives up or runs out of time. It is a draw if `spared`: the opponent could not have won. */
export const lossBy = (loser: Color, status: OverStatus, reason: string, spared: boolean): Ending =>
  spared
    ? { status, reason: `${reason}-unwinnable`, result: '1/2-1/2' }
    : { status, reason, result: resultFor(opposite(loser)) };
