import { write } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { type Logger, pino } from 'pino';

const STANDARD_OUTPUT = 1;
const MOST_WAITING_CHARACTERS = 1_000_000;
const RETRY_MS = 20;

const writeSome = promisify(write);

const writeAll = async (text: string): Promise<void> => {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray((await writeSome(STANDARD_OUTPUT, rest)).bytesWritten);
    } catch (failure) {
      if ((failure as NodeJS.ErrnoException).code !== 'EAGAIN') throw failure;
      await sleep(RETRY_MS, undefined, { ref: false });
    }
  }
};

/**
 * A log on standard output that never holds up a game. Pino's own destination blocks on a slow reader, and tries a
 * full disk for ever. Here the lines that cannot be written are dropped, and counted once writing works again.
 */
export const openLog = (level: string): Logger => {
  let waiting = '';
  let dropped = 0;
  let isWriting = false;

  const drain = async (): Promise<void> => {
    isWriting = true;
    while (waiting !== '') {
      const text = waiting;
      waiting = '';
      try {
        await writeAll(text);
        if (dropped === 0 || waiting !== '') continue;
        log.warn({ lines: dropped }, 'lines were dropped from this log');
        dropped = 0;
      } catch {
        dropped += text.split('\n').length - 1;
      }
    }
    isWriting = false;
  };

  const take = (line: string): void => {
    if (waiting.length > MOST_WAITING_CHARACTERS) dropped += 1;
    else waiting += line;
    if (!isWriting) drain();
  };

  const log = pino({ level, formatters: { level: (label) => ({ level: label }) } }, { write: take });
  return log;
};
