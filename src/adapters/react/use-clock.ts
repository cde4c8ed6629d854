import { useLayoutEffect, useState } from 'react';
import { timeLeft } from '../../core/game/clock.js';
import type { Game } from '../../core/game/game.js';
import { aPosition, expectation, isFields } from '../../core/input/fields.js';
import { checkArgument, checkOptions } from '../../core/input/options.js';
import type { Color, Variant } from '../../core/values/position.js';

const TENTHS_BELOW = 10_000;

const aTime = /* @__PURE__ */ expectation('a number of milliseconds', Number.isFinite);
const aGame = /* @__PURE__ */ expectation('a game', (value) => isFields(value) && aPosition.holds(value.position));

export interface ClockOptions {
  /** Milliseconds to add to this device's time, for a game that a server stamps. Default: 0. */
  readonly offset?: number | undefined;
}

/**
 * A side's time in milliseconds, or null without a clock. It renders its component again whenever `formatClock` would
 * show something new, so call it in a small component, away from the board. On a server it gives the recorded time.
 *
 * @example const time = useClock(game, 'white');
 */
export function useClock<V extends Variant>(game: Game<V>, color: Color, options: ClockOptions = {}): number | null {
  checkOptions(options, { offset: aTime });
  checkArgument('game', game, aGame);
  const { offset = 0 } = options;
  const runningSince = game.position.turn === color ? (game.clock?.runningSince ?? null) : null;
  const [reading, setReading] = useState<{ readonly game: Game<V>; readonly at: number } | null>(null);

  useLayoutEffect(() => {
    if (runningSince === null) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = (): void => {
      const at = Math.round(Date.now() + offset);
      const left = timeLeft(game, color, at) ?? 0;
      setReading({ game, at });
      const unit = left > TENTHS_BELOW ? 1000 : 100;
      if (left > 0) timer = setTimeout(read, left % unit || unit);
    };
    read();
    return () => clearTimeout(timer);
  }, [game, color, offset, runningSince]);

  return timeLeft(game, color, reading?.game === game ? reading.at : (runningSince ?? 0));
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/**
 * Milliseconds as a clock shows them: `1:30:00`, `4:07`, and `0:09.3` in the last ten seconds. It rounds up, so it
 * shows zero only when the flag has fallen.
 */
export function formatClock(milliseconds: number): string {
  checkArgument('milliseconds', milliseconds, aTime);
  const tenths = Math.max(0, Math.ceil(milliseconds / 100));
  if (tenths < TENTHS_BELOW / 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(tenths / 10);
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${head}:${twoDigits(seconds % 60)}`;
}
