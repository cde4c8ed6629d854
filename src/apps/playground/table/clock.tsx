import type { ReactElement } from 'react';
import type { Color, Game, Variant } from 'tabiya';
import { formatClock, useClock } from 'tabiya/react';
import { sideName } from '../board/speech.js';

const LOW_TIME = 10_000;

interface ClockProps {
  readonly game: Game<Variant>;
  readonly color: Color;
  /** Milliseconds to add to this device's time. */
  readonly offset?: number | undefined;
}

/** It ticks by itself, so nothing around it is rendered again. */
export function Clock({ game, color, offset }: ClockProps): ReactElement | null {
  const time = useClock(game, color, { offset });
  if (time === null) return null;
  return (
    <span
      className="clock"
      role="timer"
      aria-label={`${sideName(color)}’s clock`}
      data-running={game.clock?.runningSince !== null && game.position.turn === color}
      data-low={time < LOW_TIME}
    >
      {formatClock(time)}
    </span>
  );
}
