import { renderToString } from 'react-dom/server';
import { newGame, playMove, unwrap } from 'tabiya';
import { useAnalysis, useClock, useGame } from 'tabiya/react';
import { expect, onTestFinished, test, vi } from 'vitest';

test('with no DOM, a timed game renders its recorded time, and starts no timer', () => {
  vi.useFakeTimers({ now: 45_000 });
  onTestFinished(() => void vi.useRealTimers());
  const running = unwrap(playMove(unwrap(newGame({ timeControl: '60' })), 'e4', 0));
  const Page = () => {
    const { game, board } = useGame({ game: running });
    return `${board.position.e4?.pieceType} ${useClock(game, 'black')} ${useAnalysis().analysis.position.turn}`;
  };
  expect(renderToString(<Page />)).toBe('wP 60000 white');
  expect(vi.getTimerCount()).toBe(0);
});
