import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { Writable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';

/** The system's words for why a file could not be used. Any other error is a fault of ours, and is thrown on. */
export function causeOf(error: unknown): string {
  const { code, errno = 0 } = error as NodeJS.ErrnoException;
  const cause = code === 'ERR_FS_FILE_TOO_LARGE' ? 'file too large' : getSystemErrorMap().get(errno)?.[1];
  if (!cause) throw error;
  return cause;
}

function stopWriting(error: unknown): never {
  // A reader that has seen enough, such as `head`, closes the pipe.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') process.exit();
  console.error(`error: the output could not be written: ${causeOf(error)}`);
  process.exit(1);
}

/** Makes any failure to write standard output end the program with its cause, whichever command is writing. */
export function guardOutput(): void {
  if (process.stdout instanceof Socket) {
    process.stdout.on('error', stopWriting);
    return;
  }
  // Node's own stream for a file takes a short write, the last before a disk is full, for a whole one.
  const file = new Writable({
    decodeStrings: false,
    write(chunk: string | Uint8Array, _, done): void {
      try {
        writeFileSync(1, chunk);
      } catch (error) {
        stopWriting(error);
      }
      done();
    },
  });
  Object.defineProperty(process, 'stdout', { value: file });
}

/** Whether an open file is where standard output goes, so that reading it might never end. */
export function isOutput(descriptor: number): boolean {
  const [input, output] = [fstatSync(descriptor, { bigint: true }), fstatSync(1, { bigint: true })];
  return input.isFile() && input.dev === output.dev && input.ino === output.ino;
}

/** Waiting for a slow reader, such as a pager, keeps memory constant. */
export async function print(stream: NodeJS.WritableStream, text: string): Promise<void> {
  if (text !== '' && !stream.write(text)) await once(stream, 'drain');
}

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
