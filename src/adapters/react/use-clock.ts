import { useMemo, useSyncExternalStore } from 'react';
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

/** One side's clock as a store for React. What it shows changes only when it says so. */
function clockFace<V extends Variant>(game: Game<V>, color: Color, offset: number) {
  const runningSince = game.position.turn === color ? (game.clock?.runningSince ?? null) : null;
  const readRecorded = (): number | null => timeLeft(game, color, runningSince ?? 0);
  const readNow = (): number | null => timeLeft(game, color, Math.round(Date.now() + offset));
  let shown: number | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const tick = (onChange: () => void): void => {
    const left = readNow() ?? 0;
    const unit = left > TENTHS_BELOW ? 1000 : 100;
    if (left > 0) timer = setTimeout(tick, left % unit || unit, onChange);
    shown = left;
    onChange();
  };
  return {
    readRecorded,
    read(): number | null {
      shown ??= runningSince === null ? readRecorded() : readNow();
      return shown;
    },
    subscribe(onChange: () => void): () => void {
      if (runningSince !== null) tick(onChange);
      return () => clearTimeout(timer);
    },
  };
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
  const { subscribe, read, readRecorded } = useMemo(() => clockFace(game, color, offset), [game, color, offset]);
  return useSyncExternalStore(subscribe, read, readRecorded);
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
