/** One exchange with the server, in milliseconds. */
export interface ClockSample {
  readonly roundTrip: number;
  /** The server's time less ours, if both legs took equally long. */
  readonly offset: number;
}

const SAMPLES_KEPT = 8;

/** Two samples of one offset differ by at most half their round trips, plus rounding. */
const agree = (a: ClockSample, b: ClockSample): boolean =>
  Math.abs(a.offset - b.offset) <= (a.roundTrip + b.roundTrip) / 2 + 2;

/** Adds an exchange, and forgets those that it contradicts: one of the clocks has been set since. */
export const withSample = (
  samples: readonly ClockSample[],
  { sent, now }: { readonly sent: number; readonly now: number },
  received: number,
): readonly ClockSample[] => {
  const sample = { roundTrip: received - sent, offset: Math.round(now - (sent + received) / 2) };
  if (sample.roundTrip < 0) return samples;
  return [...samples.filter((earlier) => agree(earlier, sample)), sample].slice(-SAMPLES_KEPT);
};

/** The quickest exchange, which left the least room for error. */
export const bestSample = (samples: readonly ClockSample[]): ClockSample | undefined =>
  samples.toSorted((a, b) => a.roundTrip - b.roundTrip)[0];
