import { left, right } from '#either';
import type { Outcome } from '../storage/attempt.js';

/** Every game is checked before the list is shown, which takes a few seconds at this size. */
const LARGEST_MEGABYTES = 32;

const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'ISO-8859-1', 'windows-1252', 'windows-1251'];
const SAMPLE_BYTES = 128 * 1024;

/** A file's text, in whichever of the encodings of chess files it is in. */
export async function readFile(file: File): Promise<Outcome<string>> {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    return left({ message: `${file.name} is over ${LARGEST_MEGABYTES} MB, which is the most that this page opens` });
  }
  try {
    const [{ analyse }, buffer] = await Promise.all([import('chardet'), file.arrayBuffer()]);
    const bytes = new Uint8Array(buffer);
    const telling = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1024) & ~1;
    const match = analyse(bytes.subarray(telling, telling + SAMPLE_BYTES)).find(({ name }) => ENCODINGS.includes(name));
    return right(new TextDecoder(match?.name).decode(bytes));
  } catch (error) {
    return left({ message: `${file.name} could not be read: ${error}` });
  }
}
