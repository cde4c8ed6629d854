import { playAll } from './matches.js';

playAll(() => new Worker(new URL('./own-worker.js', import.meta.url), { type: 'module' })).then((report) => {
  document.body.append(Object.assign(document.createElement('output'), { textContent: report }));
});
