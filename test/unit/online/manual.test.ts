import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { defaultLimits } from '../../../src/apps/server/limits.js';
import { exampleUnder, scratchFiles } from '../../support/examples.js';
import { readPage } from '../../support/markdown.js';
import { isLive, serverForTest } from '../../support/online.js';

const write = scratchFiles();

it('the first example plays a move', async () => {
  const { url } = await serverForTest();
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await import(write('first.ts', exampleUnder('docs/online.md', 'Online play').replace('http://localhost:8080', url)));
  expect(log.mock.calls).toEqual([['e4']]);
});

it('the example of a reload keeps its seat', async () => {
  const server = await serverForTest();
  const kept = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => kept.get(key), setItem: (key, value) => kept.set(key, value) });
  vi.stubGlobal('WebSocket', WebSocket);
  onTestFinished(() => vi.unstubAllGlobals());
  const { openLink } = await import(
    write('reload.ts', exampleUnder('docs/online.md', 'Keeping a seat across a reload'))
  );
  const { gameId } = await server.create({ color: 'white' }).until(isLive);
  for (const _ of ['first visit', 'reload']) {
    const online = openLink(server.url, gameId);
    expect((await online.until(isLive)).color).toBe('black');
    online.close();
  }
});

it('the table of limits has every default', () => {
  const rows = readPage('docs/server.md').matchAll(/^\| `(\w+)` \| ([\d,]+) \|/gm);
  const stated = [...rows].map(([, name, value]) => [name, Number(value.replaceAll(',', ''))]);
  expect(Object.fromEntries(stated)).toEqual(defaultLimits);
});
