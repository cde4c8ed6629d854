import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { unwrap } from 'tabiya';
import { newAnalysis } from 'tabiya/machines';
import { fromGame } from 'tabiya/pgn';
import { useAnalysis, useGame } from 'tabiya/react';
import { longGame } from './states.js';
import { timeOf } from './timing.js';

/** Nanoseconds for one of two events that undo each other, and its render. The component draws one line of text. */
const timeHook = (useHook, describe, events) => {
  let send;
  const View = () => {
    const binding = useHook();
    send = binding.send;
    return `${describe(binding)} ${Object.keys(binding.board.position).length}`;
  };
  const container = document.createElement('div');
  const root = createRoot(container);
  flushSync(() => root.render(createElement(View)));
  const time = timeOf(() => {
    for (const event of events) {
      const before = container.textContent;
      flushSync(() => send(event));
      if (container.textContent === before) throw new Error(`${event.type} rendered nothing`);
    }
  }, 40);
  root.unmount();
  return time / events.length;
};

export const timeHooks = (lengths) =>
  lengths.flatMap((plies) => {
    const { game, move } = longGame(plies);
    const analysis = unwrap(newAnalysis({ game: fromGame(game), node: plies }));
    const inGame = timeHook(
      () => useGame({ game }),
      (binding) => binding.game.history.length,
      [{ type: 'move', move }, { type: 'undo' }],
    );
    const inAnalysis = timeHook(
      () => useAnalysis({ analysis }),
      (binding) => binding.analysis.node,
      [{ type: 'analysis/play', move }, { type: 'analysis/undo' }],
    );
    return [
      [`useGame, a move or its undo, rendered, at ply ${plies}`, inGame],
      [`useAnalysis, a move or its undo, rendered, at ply ${plies}`, inAnalysis],
    ];
  });
