import { Presets, SingleBar } from 'cli-progress';

/** A smaller file is read before a bar could be seen. */
const LONG_FILE_BYTES = 4_000_000;

export interface Progress {
  advance(bytes: number): void;
  /** Takes the bar off its line, before other output. The next `advance` draws it again. */
  hide(): void;
}

/** A bar on standard error, for a long file on a terminal. */
export const showProgress = (name: string, size: number): Progress => {
  if (!process.stderr.isTTY || size < LONG_FILE_BYTES) return { advance() {}, hide() {} };
  const format = '{bar} {percentage}% {name}';
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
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
