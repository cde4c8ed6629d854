import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { PATIENCE, startPlayground } from './playground.js';

type Playground = Awaited<ReturnType<typeof startPlayground>>;

/**
 * Gives a test file its browser. Each visit has fresh storage, as another person's would, and a test fails if its page
 * complained. `serve` starts a server in place of the one that has only the files, and gives its address.
 */
export function usePlayground(serve?: () => Promise<string>): Playground['visit'] {
  vi.setConfig({ testTimeout: 6 * PATIENCE, expect: { poll: { timeout: PATIENCE } } });
  let playground: Playground;
  beforeAll(async () => {
    playground = await startPlayground(await serve?.());
  });
  afterEach(async () => {
    await playground.closePages();
    // Chromium logs each try at a server that is down.
    expect(playground.complaints.splice(0).filter((text) => !text.startsWith('WebSocket connection to'))).toEqual([]);
  });
  afterAll(() => playground.stop());
  return (...args) => playground.visit(...args);
}
