import { Presets, SingleBar } from 'cli-progress';

/** A smaller file is read before a bar could be seen. */
const LONG_FILE_BYTES = 4_000_000;

export interface Progress {
  advance(bytes: number): void;
  /** Takes the bar off its line, before other output. The next `advance` draws it again. */
  hide(): void;
}

/** It is on standard error, and only if that is a terminal. `label` may have fields in braces. */
export const progressBar = (label: string): SingleBar =>
  new SingleBar(
    { format: `{bar} {percentage}% ${label}`, barsize: 30, clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );

/** A bar for the reading of a long file. */
export const showProgress = (name: string, size: number): Progress => {
  if (!process.stderr.isTTY || size < LONG_FILE_BYTES) return { advance() {}, hide() {} };
  const bar = progressBar('{name}');
  let read = 0;
  let isShown = false;
  return {
    advance(bytes) {
      read += bytes;
      if (isShown) bar.update(read);
      else bar.start(size, read, { name });
      isShown = true;
    },
    hide() {
      if (isShown) bar.stop();
      isShown = false;
    },
  };
};
