import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { startPlayground } from './playground.js';

type Playground = Awaited<ReturnType<typeof startPlayground>>;

/** Gives a test file its browser. Each visit has fresh storage, and a test fails if its page complained. */
export function usePlayground(): Playground['visit'] {
  let playground: Playground;
  beforeAll(async () => {
    playground = await startPlayground();
  });
  afterEach(async () => {
    await playground.closePages();
    expect(playground.complaints.splice(0)).toEqual([]);
  });
  afterAll(() => playground.stop());
  return (...args) => playground.visit(...args);
}
