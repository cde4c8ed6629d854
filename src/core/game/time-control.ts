import { type Either, flatMap, map, right, traverseArray } from '#either';
import { pipe } from '#function';
import { allFields, expectation, type Fields, fieldReader, isFields, orNull, withKnownKeys } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import type { InvalidInput } from '../values/errors.js';
import { malformed, quote } from '../values/errors.js';
import type { Color } from '../values/position.js';

export type InvalidTimeControl = InvalidInput<'invalid-time-control'>;

/** One period of a time control. Times are in seconds. */
export interface Stage {
  /** Added to the clock when the stage begins. A first stage of none begins with one increment. */
  readonly seconds: number;
  /** How many of the player's moves it lasts, or null for the rest of the game. A last stage with a count repeats. */
  readonly moves: number | null;
  /** Added after each move. */
  readonly increment: number;
  /** Simple delay: how long the clock waits on each turn before it runs. */
  readonly delay: number;
  /** Bronstein delay: how much of the time spent on a move is given back after it. */
  readonly bronstein: number;
}

/** Each side's stages. */
export type TimeControl = Readonly<Record<Color, readonly Stage[]>>;

type StageInput = Pick<Stage, 'seconds'> & Partial<Stage>;
type SideInput = string | StageInput | readonly StageInput[];

/** PGN's notation (`'300+3'`, `'40/5400+30:1800+30'`), a stage, a list of stages, or one of those for each side. */
export type TimeControlInput = SideInput | Readonly<Record<Color, SideInput>>;

const MAX_STAGES = 20;
const MAX_SECONDS = 100_000_000;
const STAGE_NOTATION = /^(?:(\d+)\/)?(\d+(?:\.\d+)?)(?:\+(\d+(?:\.\d+)?))?$/;

const read = /* @__PURE__ */ fieldReader('invalid-time-control', 'Bad time control');

// Clocks count whole milliseconds, so anything shorter but zero is a mistake.
const aPeriod = /* @__PURE__ */ expectation<number>(
  '0, or from 0.001 to 100,000,000 seconds',
  (value) => value === 0 || (typeof value === 'number' && value >= 0.001 && value <= MAX_SECONDS),
);

const aMoveCount = /* @__PURE__ */ expectation<number>(
  'a whole number above 0',
  (value) => Number.isSafeInteger(value) && (value as number) > 0,
);

const aStage = /* @__PURE__ */ expectation<Fields>('text such as "300+3", or an object', isFields);

const badControl = (field: string, cause: string): Either<InvalidTimeControl, never> =>
  malformed('invalid-time-control', field, `Bad time control: ${cause}`);

const parseStage = (text: string): Either<InvalidTimeControl, unknown> => {
  const [, moves, seconds, increment = 0] = STAGE_NOTATION.exec(text.trim().replace(/ ?([+/]) ?/g, '$1')) ?? [];
  return seconds === undefined
    ? badControl('timeControl', `${quote(text)} is not in seconds, as in "300", "300+3" or "40/5400+30:1800+30"`)
    : right({
        moves: moves === undefined ? null : Number(moves),
        seconds: Number(seconds),
        increment: Number(increment),
      });
};

const readStage = (input: unknown): Either<InvalidTimeControl, Stage> =>
  pipe(
    read('timeControl', input, aStage),
    flatMap((stage) =>
      withKnownKeys('invalid-time-control', stage, ['seconds', 'moves', 'increment', 'delay', 'bronstein']),
    ),
    flatMap(({ seconds, moves = null, increment = 0, delay = 0, bronstein = 0 }) =>
      allFields({
        seconds: read('seconds', seconds, aPeriod),
        moves: read('moves', moves, orNull(aMoveCount)),
        increment: read('increment', increment, aPeriod),
        delay: read('delay', delay, aPeriod),
        bronstein: read('bronstein', bronstein, aPeriod),
      }),
    ),
  );

const checkStages = (stages: readonly Stage[]): Either<InvalidTimeControl, readonly Stage[]> => {
  if (stages[0]!.seconds === 0 && stages[0]!.increment === 0)
    return badControl('seconds', 'a clock that starts at zero, with no increment, has already run out');
  if (stages.slice(0, -1).some(({ moves }) => moves === null))
    return badControl('moves', 'every stage but the last needs a number of moves, as in "40/5400:1800"');
  if (stages.some(({ delay, bronstein }) => delay > 0 && bronstein > 0))
    return badControl('delay', 'a stage has a simple delay or a Bronstein delay, not both');
  return right(Object.freeze(stages));
};

const readSide = (input: unknown): Either<InvalidTimeControl, readonly Stage[]> => {
  const isText = typeof input === 'string';
  const stages: readonly unknown[] = isText ? input.split(':', MAX_STAGES + 1) : Array.isArray(input) ? input : [input];
  if (stages.length === 0 || stages.length > MAX_STAGES)
    return badControl('timeControl', `it must have from 1 to ${MAX_STAGES} stages`);
  return pipe(
    stages,
    traverseArray((stage) => (isText ? flatMap(parseStage(stage as string), readStage) : readStage(stage))),
    flatMap(checkStages),
  );
};

/** Checks a time control, and spells it out as each side's stages. Null, and PGN's `'-'`, mean no clock. */
export const parseTimeControl = (input: TimeControlInput | null): Either<InvalidTimeControl, TimeControl | null> => {
  if (input === null || input === '-') return right(null);
  const given: unknown = input;
  return isFields(given) && ('white' in given || 'black' in given)
    ? flatMap(withKnownKeys('invalid-time-control', given, ['white', 'black']), ({ white, black }) =>
        white === undefined || black === undefined
          ? badControl('timeControl', 'time odds need both white and black')
          : allFields({ white: readSide(white), black: readSide(black) }),
      )
    : pipe(
        readSide(given),
        map((stages) => Object.freeze({ white: stages, black: stages })),
      );
};

const formatSide = (stages: readonly Stage[]): string | null =>
  stages.some(({ delay, bronstein }) => delay > 0 || bronstein > 0)
    ? null
    : stages
        .map(
          ({ moves, seconds, increment }) => `${moves ? `${moves}/` : ''}${seconds}${increment ? `+${increment}` : ''}`,
        )
        .join(':');

const aTimeControl = /* @__PURE__ */ expectation<TimeControl>(
  'a time control, as parseTimeControl gives',
  (value) => isFields(value) && Array.isArray(value.white) && Array.isArray(value.black),
);

/** A time control in PGN's notation. Null if it has delays or odds, which that notation cannot say. */
export const formatTimeControl = (control: TimeControl): string | null => {
  const { white, black } = checkArgument('control', control, aTimeControl);
  const text = formatSide(white);
  return text === formatSide(black) ? text : null;
};
