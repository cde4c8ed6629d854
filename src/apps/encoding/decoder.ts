/** Why the text that comes next may not be what its writer meant. */
export interface Doubt {
  readonly cause: string;
}

export const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** The rest of a line, from its first character beyond ASCII. */
const ACCENTED = /\P{ASCII}[^\r\n]*/gu;
/** Letters from Latin to Cyrillic, or signs, with no invalid bytes. Windows-1252's `ß“` is UTF-8 too, of another script. */
const LIKELY_TEXT = /^[\0-\u052f\u1e00-\u27ff\ufeff]+$/;
/** What is left of UTF-16 that is read a byte at a time. */
const ZERO_BYTES = /[^\0]\0[^\0]\0[^\0]\0/;

/** Decodes a file in one encoding, and tells where it does not fit, as in a file that was joined from two. */
export class Decoder {
  private decoder: TextDecoder;
  private previous: Uint8Array | undefined;
  private hasUtf16 = false;

  constructor(
    encoding: string,
    private readonly isDetected: boolean,
  ) {
    this.decoder = new TextDecoder(encoding, { fatal: true });
  }

  /** With no bytes, it ends the file. */
  *read(bytes?: Uint8Array): Generator<string | Doubt> {
    const text = this.decode(bytes);
    this.previous = bytes;
    let passed = 0;
    for (const [index, cause] of this.doubtsIn(text, bytes).sort(([a], [b]) => a - b)) {
      yield this.withoutZeros(text.slice(passed, index));
      yield { cause };
      passed = index;
    }
    yield this.withoutZeros(text.slice(passed));
  }

  private decode(bytes: Uint8Array | undefined): string {
    try {
      // Node 20 reads Windows-1252 as Latin-1 unless it is streaming.
      return this.decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      // Up to here, a replacement character was the file's own.
      this.decoder = new TextDecoder(this.decoder.encoding);
      // The chunk before may have ended in the middle of a letter.
      this.decoder.decode(this.previous, { stream: true });
      return this.decode(bytes);
    }
  }

  private doubtsIn(text: string, bytes: Uint8Array | undefined): [index: number, cause: string][] {
    const { encoding, fatal } = this.decoder;
    const doubts: [number, string][] = [];
    const joined = (other: string): string => `This is ${other}, in a file read as ${encoding}`;
    for (const { index } of fatal ? [] : text.matchAll(/\ufffd[^\r\n]*/g)) {
      doubts.push([index, `These bytes are not valid ${encoding}`]);
    }
    if (encoding.startsWith('utf-16')) {
      // A tag in single bytes, taken in pairs from an even or an odd offset.
      const tags = ['[Event', 'Event '].map((tag) => new TextDecoder(encoding).decode(new TextEncoder().encode(tag)));
      const index = text.search(tags.join('|'));
      if (index >= 0) doubts.push([index, joined('text of single bytes')]);
    } else if (!this.hasUtf16 && text.includes('\0') && ZERO_BYTES.test(text)) {
      this.hasUtf16 = true;
      doubts.push([text.search(ZERO_BYTES), `${joined('utf-16')}, so only its ASCII is sure to be right`]);
    }
    if (this.isDetected && encoding !== 'utf-8' && text.length === bytes?.length) {
      for (const { 0: rest, index } of text.matchAll(ACCENTED)) {
        if (LIKELY_TEXT.test(utf8.decode(bytes.subarray(index, index + rest.length))))
          doubts.push([index, joined('utf-8')]);
      }
    }
    return doubts;
  }

  /** Without its zeros, UTF-16 is ASCII, so games that PowerShell's `>>` has appended are still read. */
  private withoutZeros(text: string): string {
    return this.hasUtf16 ? text.replaceAll('\0', '') : text;
  }
}
