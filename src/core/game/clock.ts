import { aColor, aMoment } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import type { Color, Variant } from '../values/position.js';
import { fieldOf, type Game, type Ply } from './game.js';
import type { Stage, TimeControl } from './time-control.js';

/** A chess clock as plain numbers. Ask `timeLeft` for what it shows at a given moment. */
export interface Clock {
  readonly control: TimeControl;
  /** White's milliseconds when the clock was last pressed or stopped. */
  readonly white: number;
  /** Black's milliseconds when the clock was last pressed or stopped. */
  readonly black: number;
  /** When the side to move went on the clock, in epoch milliseconds. Null while the clock stands still. */
  readonly runningSince: number | null;
  /** Whether a `start` event put the first move on the clock. */
  readonly timesFirstMove: boolean;
}

const milliseconds = (seconds: number): number => Math.round(seconds * 1000);

/** The stage of a player's next move, after `made` of their own, and how many moves they have made within it. */
const stageAfter = (stages: readonly Stage[], made: number): { stage: Stage; within: number } => {
  let within = made;
  for (const stage of stages) {
    if (stage.moves === null || within < stage.moves) return { stage, within };
    within -= stage.moves;
  }
  const stage = stages[stages.length - 1]!;
  return { stage, within: within % stage.moves! };
};

const movesMade = (game: Game<Variant>): number => game.history.length >> 1;

const currentStage = (game: Game<Variant>, clock: Clock): Stage =>
  stageAfter(clock.control[game.position.turn], movesMade(game)).stage;

/** Time that runs backwards counts as none. */
const elapsed = ({ runningSince }: Clock, at: number): number =>
  runningSince === null ? 0 : Math.max(0, at - runningSince);

const moverTimeLeft = (game: Game<Variant>, clock: Clock, at: number): number => {
  const charged = Math.max(0, elapsed(clock, at) - milliseconds(currentStage(game, clock).delay));
  return Math.max(0, clock[game.position.turn] - charged);
};

const withTime = (clock: Clock, color: Color, time: number, runningSince: number | null): Clock =>
  Object.freeze({
    control: clock.control,
    white: color === 'white' ? time : clock.white,
    black: color === 'black' ? time : clock.black,
    runningSince,
    timesFirstMove: clock.timesFirstMove,
  });

/** A control with no time of its own, such as `0+5`, begins with one increment. */
const startingTime = ({ seconds, increment }: Stage): number => milliseconds(seconds || increment);

/** A stopped clock that shows each side's time after these moves. */
export const clockAfter = (control: TimeControl, history: readonly Ply<Variant>[]): Clock => {
  const timeOf = (color: Color): number =>
    history.findLast((ply) => ply.color === color && ply.timeLeft !== null)?.timeLeft ??
    startingTime(control[color][0]!);
  return Object.freeze({
    control,
    white: timeOf('white'),
    black: timeOf('black'),
    runningSince: null,
    timesFirstMove: false,
  });
};

/** The clock once the side to move has moved at `at`. The move that starts the clock costs and earns nothing. */
export const pressClock = (game: Game<Variant>, clock: Clock, at: number): Clock => {
  const { turn } = game.position;
  const { increment, bronstein } = currentStage(game, clock);
  const next = stageAfter(clock.control[turn], movesMade(game) + 1);
  const earned =
    clock.runningSince === null ? 0 : milliseconds(increment) + Math.min(elapsed(clock, at), milliseconds(bronstein));
  const added = next.within === 0 ? milliseconds(next.stage.seconds) : 0;
  // A move stamped in the past must not start the opponent's clock in the past.
  const since = Math.max(at, clock.runningSince ?? at);
  return withTime(clock, turn, moverTimeLeft(game, clock, at) + earned + added, since);
};

/** With no `at`, the turn that was under way costs nothing. */
export const stopClock = (game: Game<Variant>, clock: Clock, at = clock.runningSince ?? 0): Clock =>
  withTime(clock, game.position.turn, moverTimeLeft(game, clock, at), null);

/** The clock running for the side to move, without waiting for a move. */
export const startClock = (game: Game<Variant>, clock: Clock, at: number): Clock =>
  Object.freeze({ ...clock, runningSince: at, timesFirstMove: clock.timesFirstMove || game.history.length === 0 });

/** The clock as it was after these moves, running again from `at`. With no `at` it stands still. */
export const rewindClock = (clock: Clock, history: readonly Ply<Variant>[], at?: number): Clock =>
  Object.freeze({
    ...clockAfter(clock.control, history),
    runningSince:
      at !== undefined && (history.length > 0 || clock.timesFirstMove) ? Math.max(at, clock.runningSince ?? at) : null,
    timesFirstMove: clock.timesFirstMove,
  });

/** When the flag of the side to move will fall, in epoch milliseconds. Null unless a clock is running. */
export const flagDeadline = (game: Game<Variant>): number | null => {
  const clock = fieldOf(game, 'clock');
  if (clock === null || clock.runningSince === null) return null;
  return clock.runningSince + milliseconds(currentStage(game, clock).delay) + clock[game.position.turn];
};

/**
 * What a side's clock shows at the moment `at`, in milliseconds and never below zero. Null without a clock.
 *
 * @example timeLeft(game, 'white', Date.now())
 */
export const timeLeft = (game: Game<Variant>, color: Color, at: number): number | null => {
  checkArgument('color', color, aColor);
  const clock = fieldOf(game, 'clock');
  if (clock === null) return null;
  if (clock.runningSince === null || color !== game.position.turn) return clock[color];
  return moverTimeLeft(game, clock, checkArgument('at', at, aMoment));
};

/** What a side can plan its time by: what is left, what each move is given, and the moves until more is added. */
export const clockOutlook = (game: Game<Variant>, clock: Clock, color: Color, at: number) => {
  const made = (game.history.length + Number(color !== game.position.turn)) >> 1;
  const { stage, within } = stageAfter(clock.control[color], made);
  return {
    timeLeft: timeLeft(game, color, at)!,
    increment: milliseconds(stage.increment + stage.delay + stage.bronstein),
    movesToGo: stage.moves === null ? null : stage.moves - within,
  };
};
