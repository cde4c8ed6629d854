import { left, right } from '#either';
import type { Outcome } from '../storage/attempt.js';

/** Every game is checked before the list is shown, which takes a few seconds at this size. */
const LARGEST_MEGABYTES = 32;

/** A file's text, in whichever of the encodings of chess files it is in. */
export async function readFile(file: File): Promise<Outcome<string>> {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    return left({ message: `${file.name} is over ${LARGEST_MEGABYTES} MB, which is the most that this page opens` });
  }
  try {
    const [{ encodingOf, SAMPLE_BYTES }, buffer] = await Promise.all([import('../../encoding.js'), file.arrayBuffer()]);
    const bytes = new Uint8Array(buffer);
    const telling = Math.max(0, bytes.findIndex((byte) => byte > 127) - 1024) & ~1;
    const encoding = encodingOf(bytes.subarray(telling, telling + SAMPLE_BYTES));
    return right(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    return left({ message: `${file.name} could not be read: ${error}` });
  }
}
