import { fromCallback } from 'xstate';
import type {
  GameSoFar,
  Limits,
  PlayerCommand,
  PlayerError,
  PlayerLogic,
  SeatInput,
} from '../../../machines/match/player.js';
import type { SearchResult } from '../../core/engine/options.js';
import { type Game, positionAt } from '../../core/game/game.js';
import { aBoolean, anArray, anObject, orNull } from '../../core/input/fields.js';
import { checkOptions } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';
import { opposite, type Position, type Variant } from '../../core/values/position.js';
import { type AskedLimits, createWatchdog, limitsFor, type ThinkingOptions, thinkingOptions } from './limits.js';

export interface Task {
  readonly game: Game<Variant> | GameSoFar<Variant>;
  readonly limits: Limits<Variant>;
  /** Whether the search must owe nothing to those before it. */
  readonly isFresh: boolean;
  /** Whether only the move is wanted, so that one from a book will do. */
  readonly isForPlay: boolean;
}

/** A running engine. It has one task at a time, and reports nothing of one that was cancelled. */
export interface Engine {
  think(task: Task): void;
  hurry(): void;
  cancel(): void;
  /** Asks for a sign of life. */
  probe?(): void;
  close(): void;
}

export interface EngineListener {
  onLife(): void;
  onProgress(result: SearchResult<Variant>): void;
  onDone(result: SearchResult<Variant>): void;
  /** The complaint is a predicate, which follows the engine's name. */
  onFailure(kind: PlayerError['kind'], complaint: string): void;
}

const DEFAULT_PATIENCE = 10_000;

/** How the engine stood where it last moved. */
interface Verdict {
  readonly position: Position<Variant>;
  readonly score: number;
}

/** The engine's score at its last move, unless the game has been loaded or taken back since. */
const standingIn = (game: Game<Variant>, verdict: Verdict | null): number | null =>
  verdict && [2, 1].some((back) => positionAt(game, game.history.length - back) === verdict.position)
    ? verdict.score
    : null;

/** An engine takes a draw if it stands a pawn worse, or no better after move 30. */
const wantsDraw = (score: number, { fullmoves }: Position<Variant>): boolean => score <= (fullmoves > 30 ? 0 : -100);

/** The id of a search that the engine sets itself, on the opponent's turn, to learn how it stands. No match asks with it. */
const WEIGHING = -1;
const WEIGHING_TIME = 300;

/** The actor for any engine. It starts the engine with itself, and again for the first task after a failure. */
export const engineActor = (
  name: string,
  options: ThinkingOptions,
  open: (rules: Rules, listener: EngineListener) => Engine,
): PlayerLogic =>
  fromCallback<PlayerCommand, SeatInput>(({ input: { rules, color }, receive, sendBack }) => {
    let engine: Engine | null = null;
    let request: number | null = null;
    let verdict: Verdict | null = null;
    let game: GameSoFar<Variant>;
    /** Whether a draw offer waits for the end of this search. */
    let owesAnswer = false;

    const endTask = (): number | null => {
      const id = request;
      request = null;
      watchdog.stop();
      return id;
    };
    const close = (): void => {
      engine?.close();
      engine = null;
    };
    const fail: EngineListener['onFailure'] = (kind, complaint) => {
      const id = endTask();
      close();
      if (id !== null) sendBack({ type: 'player.failed', id, error: { kind, message: `${name} ${complaint}` } });
    };
    const watchdog = createWatchdog(
      options.patience ?? DEFAULT_PATIENCE,
      () => engine?.probe?.(),
      (complaint) => fail('hung', complaint),
    );

    // XState runs no clean-up for an actor that throws, which would leave the engine running.
    const attempt = (kind: PlayerError['kind'], complaint: string, action: () => void): void => {
      try {
        action();
      } catch (error) {
        fail(kind, `${complaint}: ${error instanceof Error ? error.message : String(error)}`);
      }
    };

    const answerOffer = (score: number, position: Position<Variant>): void =>
      sendBack({ type: wantsDraw(score, position) ? 'acceptDraw' : 'declineDraw', by: color });

    const finish = (result: SearchResult<Variant>): void => {
      const [id, { position }] = [endTask(), game];
      const score = id === WEIGHING ? -result.score : result.score;
      verdict = result.depth > 0 ? { position, score } : null;
      const claimDraw = verdict !== null && score <= 0;
      if (owesAnswer) answerOffer(verdict ? score : Infinity, position);
      if (id !== WEIGHING) sendBack({ type: 'player.move', id, move: result.move, claimDraw, result });
    };

    const start = (): void =>
      attempt('cannot-start', 'could not start', () => {
        const opened: Engine = open(rules, {
          onLife: () => request !== null && watchdog.noteLife(),
          onProgress: (result) => sendBack({ type: 'player.progress', id: request, result }),
          onDone: finish,
          onFailure: (kind, complaint) => engine === opened && fail(kind, complaint),
        });
        engine = opened;
      });

    const think = (id: number, given: Task['game'], asked: AskedLimits): void => {
      game = given;
      owesAnswer = color !== null && 'drawOffer' in given && given.drawOffer === opposite(color);
      engine?.cancel();
      request = id;
      checkOptions(asked, {
        ...thinkingOptions(),
        clock: orNull(anObject),
        moves: orNull(anArray),
        fallback: anObject,
        isFresh: aBoolean,
      });
      const limits = limitsFor(game, color, options, asked);
      unwrap(rules.toPosition(game.position));
      const moves = limits.moves?.map((move) => rules.toUci(unwrap(rules.describeMove(game.position, move)).move));
      watchdog.noteLife();
      watchdog.expectMoveIn(Math.min(limits.moveTime ?? Infinity, limits.clock?.timeLeft ?? Infinity));
      if (!engine) start();
      const isForPlay = color !== null && id !== WEIGHING && !owesAnswer;
      engine?.think({ game, limits: { ...limits, moves }, isFresh: asked.isFresh ?? false, isForPlay });
    };

    const weighOffer = (offered: Game<Variant>): void => {
      const score = standingIn(offered, verdict);
      if (score !== null) answerOffer(score, offered.position);
      else if (request !== null) owesAnswer = true;
      else attempt('unsupported', 'cannot search that', () => think(WEIGHING, offered, { moveTime: WEIGHING_TIME }));
    };

    receive((command) => {
      if (command.type === 'think')
        attempt('unsupported', 'cannot search that', () => think(command.id, command.game, command.limits ?? {}));
      else if (command.type === 'takebackRequested') sendBack({ type: 'acceptTakeback', by: color });
      else if (command.type === 'drawOffered') weighOffer(command.game);
      else if (command.type === 'cancel') {
        endTask();
        engine?.cancel();
      } else if (request !== null) {
        watchdog.expectMoveIn(0);
        engine?.hurry();
      }
    });
    start();
    return () => {
      endTask();
      close();
    };
  });
