import { atDeadline } from '../../../machines/game/flag-timer.js';

/** Watches one search. It barks when the engine has been silent for `patience`, or is that much past its time. */
export function createWatchdog(patience: number, probe: () => void, bark: (complaint: string) => void) {
  const now = (): number => performance.now();
  const after = (delay: number, callback: () => void) => atDeadline(now() + delay, callback, now);
  let forgetSilence = (): void => {};
  let forgetDeadline = (): void => {};
  return {
    noteLife(): void {
      forgetSilence();
      // The second half is timed from the probe, so a thread that was itself held up does not blame the engine.
      forgetSilence = after(patience / 2, () => {
        forgetSilence = after(patience / 2, () => bark(`has not answered for ${patience} ms`));
        probe();
      });
    },
    expectMoveIn(time: number): void {
      forgetDeadline();
      forgetDeadline = after(time + patience / 2, () => {
        forgetDeadline = after(patience / 2, () => bark(`is ${patience} ms late with its move`));
      });
    },
    stop(): void {
      forgetSilence();
      forgetDeadline();
    },
  };
}
