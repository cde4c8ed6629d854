import { type AnyActorLogic, createActor, waitFor } from 'xstate';
import { createAnalyserMachine } from '../../../../machines/match/analyser.js';
import type { GameSoFar, Limits, PlayerError } from '../../../../machines/match/player.js';
import { LIMIT_OPTIONS, type ScoredLine } from '../../../core/engine/options.js';
import { expectation } from '../../../core/input/fields.js';
import type { OptionExpectations } from '../../../core/input/options.js';
import type { Evaluation } from '../../../core/pgn/tree.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { Color, Variant } from '../../../core/values/position.js';
import { enginePlayer } from '../engine-player.js';
import type { AskedLimits } from '../limits.js';

/** Which engine to ask, and for how long in each position. These limits come before the engine's own. */
export interface ConsultOptions extends Pick<Limits, 'depth' | 'nodes' | 'moveTime'> {
  /** Such as `uciPlayer({ command: 'stockfish' })`. Default: `enginePlayer()`. */
  readonly engine?: AnyActorLogic | undefined;
  /** Stops the engine, and rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
}

export const consultOptions = (): OptionExpectations<ConsultOptions> => ({
  engine: expectation(
    'an engine, such as enginePlayer()',
    (value) => typeof (value as AnyActorLogic | null)?.transition === 'function',
  ),
  depth: LIMIT_OPTIONS.depth,
  nodes: LIMIT_OPTIONS.nodes,
  moveTime: LIMIT_OPTIONS.moveTime,
  signal: expectation('an AbortSignal', (value) => typeof (value as AbortSignal | null)?.aborted === 'boolean'),
});

/** A running engine that answers one question at a time, each as if it were the first. */
export interface Consultant {
  /** The best lines, the best first, of which there is at least one. The position must have a legal move. */
  ask(game: GameSoFar<Variant>, limits: Pick<Limits<Variant>, 'lines' | 'moves'>): Promise<BestLines>;
  dismiss(): void;
}

export type BestLines = readonly [ScoredLine<Variant>, ...ScoredLine<Variant>[]];

const NO_SCORE: PlayerError = { kind: 'unsupported', message: 'The engine moved, but gave no score for its move' };

const failure = (cause: PlayerError): Error => new Error(cause.message, { cause });

/** Starts an engine. It searches `defaultNodes` in each position, if neither the options nor the engine set a limit. */
export function consult(rules: Rules, options: ConsultOptions, defaultNodes: number): Consultant {
  const { engine = enginePlayer(), depth, nodes, moveTime, signal } = options;
  const analyser = createActor(createAnalyserMachine({ rules, engine })).start();
  return {
    async ask(game, asked) {
      const limits: AskedLimits = {
        ...asked,
        depth,
        nodes,
        moveTime,
        fallback: { nodes: defaultNodes },
        isFresh: true,
      };
      analyser.send({ type: 'analyse', game, limits });
      const { context } = await waitFor(
        analyser,
        (state) => !state.matches({ running: 'analysing' }),
        signal && { signal },
      );
      if (context.error) throw failure(context.error);
      const [best, ...others] = context.result?.lines ?? [];
      if (!best) throw failure(NO_SCORE);
      return [best, ...others];
    },
    dismiss: () => void analyser.stop(),
  };
}

/** An engine's score, which is in centipawns for the side to move, as a PGN holds it: in pawns, for White. */
export function evaluationOf({ score, mate, depth }: ScoredLine<Variant>, turn: Color): Evaluation {
  // Unlike negation, subtraction never gives -0, which JSON cannot hold.
  const forWhite = (value: number): number => (turn === 'white' ? value + 0 : 0 - value);
  return mate === null ? { pawns: forWhite(score) / 100, mate, depth } : { pawns: null, mate: forWhite(mate), depth };
}
