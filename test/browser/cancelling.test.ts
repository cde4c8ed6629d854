import { expect, test } from 'vitest';
import { cancelInChromium } from '../bench/cancel-in-chromium.js';

// None of these searches has a limit, so each must be stopped for the next to begin. The median allows for a busy machine.
test('on a page that is not isolated, one worker turns from an endless search to the next within 50 ms', async () => {
  const { times, workers, isIsolated } = await cancelInChromium();
  expect({ workers, isIsolated }).toEqual({ workers: 1, isIsolated: false });
  expect(times[times.length / 2]).toBeLessThan(50);
}, 60_000);
