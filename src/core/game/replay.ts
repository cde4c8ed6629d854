import { type Either, flatMap, left, map, right } from '#either';
import { pipe } from '#function';
import { aDuration, fieldReader } from '../input/fields.js';
import type { ChessError } from '../values/errors.js';
import { malformed } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { clockAfter } from './clock.js';
import { boardEnding } from './draw-rules.js';
import { drawBy, type Ending } from './ending.js';
import { amend, type Game, type GameResult, type Ply } from './game.js';
import type { GameRules } from './game-rules.js';
import { playingStatus, toPly } from './move.js';
import { type GameOptions, setUpGame } from './new-game.js';

/** Over five times the longest game that the FIDE rules allow. */
export const MAX_PLIES = 100_000;

/** A move as a save or a PGN records it. */
export interface RecordedMove<V extends Variant> {
  readonly move: MoveInput<V>;
  /** The mover's milliseconds after it. */
  readonly timeLeft: number | null;
}

/** A game as it was written down. */
export interface GameRecord<V extends Variant> extends Omit<GameOptions, 'fen' | 'waitForPlayers'> {
  readonly start: Position<V>;
  readonly moves: readonly RecordedMove<V>[];
  /** How many of the last moves stand undone. Default: 0. */
  readonly undone?: number;
}

export const readSaved = /* @__PURE__ */ fieldReader('invalid-save', 'Cannot load the game');

export const tooLong = (): Either<ChessError, never> =>
  malformed('invalid-save', 'moves', `Cannot load the game: it has more than ${MAX_PLIES} plies`);

const replayMoves = <V extends Variant>(
  rules: GameRules<V>,
  { start, moves }: GameRecord<V>,
): Either<ChessError, Ply<V>[]> => {
  if (moves.length > MAX_PLIES) return tooLong();
  const line: Ply<V>[] = [];
  let position = start;
  for (const { move, timeLeft } of moves) {
    const ply = line.length + 1;
    const played = rules.describeMove(position, move);
    if (played._tag === 'Left') {
      const message = `Cannot load the game at ply ${ply}: ${played.left.message}`;
      return left({ kind: 'unplayable-move', message, ply, cause: played.left });
    }
    if (timeLeft !== null) {
      const time = readSaved(`the time at ply ${ply}`, timeLeft, aDuration);
      if (time._tag === 'Left') return time;
    }
    line.push(toPly(played.right, timeLeft));
    position = played.right.position;
  }
  return right(line);
};

/**
 * Builds a game from its record, in time linear in its length. Every move must be legal, but no ending is judged:
 * the game comes back in play, with its clock stopped at the recorded times.
 */
export const replayGame = <V extends Variant>(
  rules: GameRules<V>,
  record: GameRecord<V>,
): Either<ChessError, Game<V>> =>
  flatMap(setUpGame(rules, readSaved, record.start, { ...record }), (game) =>
    pipe(
      replayMoves(rules, record),
      map((line) => {
        const played = line.length - (record.undone ?? 0);
        const history = Object.freeze(line.slice(0, played));
        const position = history.at(-1)?.position ?? game.start;
        return amend(game, {
          status: playingStatus(rules, position),
          position,
          history,
          future: Object.freeze(line.slice(played)),
          clock: game.clock && clockAfter(game.clock.control, history),
        });
      }),
    ),
  );

/**
 * Gives a replayed game the result that its record states, when the record does not say how it came about.
 * The final position supplies the reason if it leads to that same result. Otherwise the reason is `recorded`.
 */
export const withRecordedResult = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  result: GameResult,
): Game<V> => {
  if (result === '*') return game;
  const onBoard = boardEnding(rules, game);
  const unexplained: Ending =
    result === '1/2-1/2' ? drawBy('recorded') : { status: 'resigned', reason: 'recorded', result };
  return amend(game, onBoard?.result === result ? onBoard : unexplained);
};
