import type { Language } from 'tabiya';
import { Decoder, type Doubt, utf8 } from './decoder.js';

/** What the user has said about a file. */
export interface DecodeOptions {
  readonly encoding?: string | undefined;
  /** The language of its moves. */
  readonly language?: Language | undefined;
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** The encoding is chosen from this much of a file, counted from its first bytes beyond ASCII. */
const WINDOW_BYTES = 2 ** 21;
/** chardetng takes 0.2 s a megabyte, so it is shown only the lines beyond ASCII, and about this much of them. */
const SAMPLE_BYTES = 2 ** 17;
const ACCENTED_LINE = /^.*\P{ASCII}.*[\r\n]?/gmu;

/** A byte-order mark settles a file's encoding. So does half a letter of zero, since chardetng does not know UTF-16. */
function markedEncoding([first, second]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb) return 'utf-8';
  if ((first && second === 0) || (first === 0xff && second === 0xfe)) return 'utf-16le';
  return (second && first === 0) || (first === 0xfe && second === 0xff) ? 'utf-16be' : undefined;
}

async function guessedEncoding(window: readonly Uint8Array[], language: Language | undefined): Promise<string> {
  const { EncodingDetector } = await import('chardetng-wasm/dist/chardetng_wasm.js');
  const detector = EncodingDetector.new();
  let room = SAMPLE_BYTES;
  for (const bytes of window) {
    for (const { 0: line, index } of new TextDecoder('latin1').decode(bytes).matchAll(ACCENTED_LINE)) {
      // Appended UTF-16 says nothing about the text before it.
      if (room <= 0 || (room < SAMPLE_BYTES && line.includes('\0'))) break;
      detector.feed(bytes.subarray(index, index + Math.min(line.length, SAMPLE_BYTES)));
      room -= line.length;
    }
  }
  // A Russian move's lone letter is too little to go by, so chardetng is told the country. Other languages' moves are ASCII.
  const guess = detector.guess(language === 'ru' ? 'ru' : undefined, true);
  detector.free();
  return guess;
}

/** A file's text in pieces, and among them any doubts. Without an `encoding`, chardetng chooses one. */
export async function* decodeFile(
  chunks: Chunks,
  { encoding, language }: DecodeOptions = {},
): AsyncGenerator<string | Doubt> {
  let decoder: Decoder | undefined;
  let isFirst = true;
  const window: Uint8Array[] = [];
  let size = 0;
  async function* readWindow(): AsyncGenerator<string | Doubt> {
    decoder ??= new Decoder(await guessedEncoding(window, language), true);
    for (const bytes of window.splice(0)) yield* decoder.read(bytes);
  }
  for await (const bytes of chunks) {
    const known = isFirst && (encoding ?? markedEncoding(bytes));
    if (known) decoder = new Decoder(known, false);
    isFirst = false;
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
