import { EncodingDetector } from 'chardetng-wasm/dist/chardetng_wasm.js';
import { Decoder, type Doubt, utf8 } from './decoder.js';

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The encoding is chosen from this much of a file, counted from its first bytes beyond ASCII. */
const WINDOW_BYTES = 2 ** 21;
/** chardetng takes 0.2 s a megabyte, so it is shown only the lines beyond ASCII, and about this much of them. */
const SAMPLE_BYTES = 2 ** 17;
const NEWLINE = 10;

function encodingOf(window: readonly Uint8Array[]): string {
  // chardetng does not know UTF-16, which starts with its byte-order mark or with half a letter of zero.
  const [first, second] = window[0] ?? [];
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  if (first === 0 || (first === 0xfe && second === 0xff)) return 'utf-16be';

  const detector = EncodingDetector.new();
  let room = SAMPLE_BYTES;
  for (const bytes of window) {
    for (let at = 0; at < bytes.length && room > 0; at++) {
      if ((bytes[at] ?? 0) < 0x80) continue;
      const start = Math.max(bytes.lastIndexOf(NEWLINE, at) + 1, at - SAMPLE_BYTES);
      const end = Math.min(bytes.indexOf(NEWLINE, at) + 1 || bytes.length, at + SAMPLE_BYTES);
      detector.feed(bytes.subarray(start, end));
      room -= end - start;
      at = end - 1;
    }
  }
  const guess = detector.guess(undefined, true);
  detector.free();
  return guess;
}

/** A file's text in pieces, and among them any doubts. Without an `encoding`, chardetng chooses one. */
export async function* decodeFile(chunks: Chunks, encoding?: string): AsyncGenerator<string | Doubt> {
  let decoder = encoding ? new Decoder(encoding, false) : null;
  const window: Uint8Array[] = [];
  let size = 0;
  function* readWindow(): Generator<string | Doubt> {
    decoder ??= new Decoder(encodingOf(window), true);
    for (const bytes of window.splice(0)) yield* decoder.read(bytes);
  }
  for await (const bytes of chunks) {
    // Plain ASCII is the same in every encoding, so it need not wait for the choice.
    const plain = decoder || size > 0 ? null : utf8.decode(bytes);
    if (plain?.length === bytes.length && !plain.includes('\ufffd') && !plain.includes('\0')) yield plain;
    else {
      window.push(bytes);
      size += bytes.length;
      if (decoder || size >= WINDOW_BYTES) yield* readWindow();
    }
  }
  if (window.length > 0) yield* readWindow();
  if (decoder) yield* decoder.read();
}
