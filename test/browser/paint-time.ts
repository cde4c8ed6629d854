// Prints what a move costs the page, from the click to the end of the frame that shows it. Run `npm run bench:paint`.
import { initialPosition, legalMoves, type Move, newGame, play, playMove, saveGame, unwrap } from 'tabiya';
import { analysisReducer, initialAnalysis, saveAnalysis } from 'tabiya/machines';
import { DESKTOP, startPlayground } from './playground.js';

const SAMPLES = 21;

/** Chromium is busy with a new window of its own for about this long. */
const SETTLE_MS = 3000;

let seed = 1;
const pick = <A>(items: readonly A[]): A => {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length] as A;
};

/** Random moves that capture nothing and leave a reply, so that the board stays full. */
function quietLine(start: typeof initialPosition, length: number): Move[] {
  const pieces = (board: string): number => board.replaceAll('.', '').length;
  const line: Move[] = [];
  for (let position = start; line.length < length; ) {
    const all = legalMoves(position).map((move) => ({ move, after: unwrap(play(position, move)) }));
    const open = all.filter(({ move, after }) => !move.promotion && legalMoves(after).length > 0);
    const quiet = open.filter(({ after }) => pieces(after.board) === pieces(position.board));
    const { move, after } = pick(quiet.length > 0 ? quiet : open);
    line.push(move);
    position = after;
  }
  return line;
}

function gameAt(plies: number) {
  const start = unwrap(newGame({ policy: 'fide', timeControl: '3600' }));
  const game = quietLine(initialPosition, plies).reduce(
    (before, move) => unwrap(playMove(before, move, Date.now())),
    start,
  );
  return { hash: '#play', key: 'tabiya.game', stored: saveGame(game), position: game.position };
}

function studyOf(size: number) {
  let analysis = initialAnalysis;
  while (analysis.game.nodes.length <= size) {
    analysis = analysisReducer(analysis, { type: 'analysis/goTo', node: pick([...analysis.game.nodes.keys()]) });
    for (const move of quietLine(analysis.position, 8))
      analysis = analysisReducer(analysis, { type: 'analysis/play', move });
  }
  return { hash: '#analysis', key: 'tabiya.analysis', stored: saveAnalysis(analysis), position: analysis.position };
}

// The script's time until the piece is in the document, plus that of the frame: style, layout and paint.
// The idle wait for the display's next refresh is left out.
const TIME_MOVE = `async ({ from, to }) => {
  const square = (name) => document.querySelector('.square[data-name="' + name + '"]');
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => {
    const began = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - began);
    port2.postMessage(null);
  }));
  square(from).click();
  await new Promise((resolve) => setTimeout(resolve, 160));
  await frame();
  const moved = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (square(from).querySelector('.piece')) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(square(from), { childList: true, subtree: true });
  });
  const firstFrame = frame().then((cost) => ({ cost, ended: performance.now() }));
  const clicked = performance.now();
  square(to).click();
  const shown = await moved;
  const nextFrame = frame();
  const { cost, ended } = await firstFrame;
  return shown - clicked + (ended - cost >= shown ? cost : await nextFrame);
}`;

const CASES = {
  'a new game': () => gameAt(0),
  'ply 300': () => gameAt(300),
  'a 5,000-node study': () => studyOf(5000),
};

const playground = await startPlayground();
for (const [name, prepare] of Object.entries(CASES).filter(([name]) => name.includes(process.argv[2] ?? ''))) {
  const { hash, key, stored, position } = prepare();
  const { page } = await playground.visit(hash, DESKTOP, (blank) =>
    blank.addInitScript(`localStorage.setItem(${JSON.stringify(key)}, ${JSON.stringify(stored)})`),
  );
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(SETTLE_MS);
  const times: number[] = [];
  for (const move of quietLine(position, SAMPLES))
    times.push(await page.evaluate(`(${TIME_MOVE})(${JSON.stringify(move)})`));
  const rank = (share: number): string =>
    (times.toSorted((a, b) => a - b)[Math.round(share * (SAMPLES - 1))] ?? 0).toFixed(1);
  console.log(`${name}: median ${rank(0.5)} ms, 90th percentile ${rank(0.9)} ms, slowest ${rank(1)} ms`);
  await playground.closePages();
}
await playground.stop();
