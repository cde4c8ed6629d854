import { type ReactElement, useEffect, useState } from 'react';
import { formatClock } from 'tabiya/react';

/** The whole seconds until a moment by this device's clock, and never fewer than none. */
export function useSecondsUntil(moment: number): number {
  const [, setTicks] = useState(0);
  const wait = moment - Date.now();
  useEffect(() => {
    if (wait <= 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), wait % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.max(0, Math.ceil(wait / 1000));
}

/** It ticks by itself, and a screen reader is not told of each second. */
export function Countdown({ until }: { readonly until: number }): ReactElement {
  const seconds = useSecondsUntil(until);
  return (
    <span role="timer" aria-live="off">
      {seconds < 60 ? `${seconds} s` : formatClock(seconds * 1000)}
    </span>
  );
}
