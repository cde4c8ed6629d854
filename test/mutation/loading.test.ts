import { expect, it } from 'vitest';

// Stryker counts only failed tests, and a test file that crashes while it loads has none.
it('loads the game machine', async () => {
  const { gameReducer, initialGame } = await import('tabiya/machines');
  expect(gameReducer(initialGame, { type: 'move', move: 'e4' }).history).toHaveLength(1);
});
