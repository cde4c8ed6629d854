import { isAscii, isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { encodingOf, SAMPLE_BYTES } from '../../encoding.js';

const REPLACEMENT = '\ufffd';
/** What a decoder leaves for invalid bytes. Half a surrogate pair at either end may only have been cut by a chunk. */
const UNDECODED = /\ufffd|(?<!^)\p{Cs}(?!$)/gu;

/** The rest of a line, from its first character beyond ASCII. */
const ACCENTED = /\P{ASCII}[^\r\n]*/gu;

type OnDoubt = (line: number, column: number, cause: string) => void;

/** Nearly any bytes are valid Windows-1252, so UTF-8 from a joined file would be garbled without a word. */
const doubtAboutWestern = (text: string): string | null => {
  if (text.includes(REPLACEMENT)) return 'These bytes are not valid windows-1252';
  return isUtf8(iconv.encode(text, 'windows-1252')) ? 'This is utf-8, in a file read as windows-1252' : null;
};

/** Decodes chunk by chunk, and tells each line that the encoding does not fit. */
class Decoder {
  private line = 1;
  private column = 1;
  private endsInReturn = false;
  private reportedLine = 0;

  constructor(
    private readonly onDoubt: OnDoubt,
    private readonly isDetected: boolean,
  ) {}

  /** Counts the lines of text that is known to be sound. */
  pass(text: string): string {
    let lineStart = this.endsInReturn && text[0] === '\n' ? 1 : 0;
    const breaks = /\r\n?|\n/g;
    for (breaks.lastIndex = lineStart; breaks.test(text); lineStart = breaks.lastIndex) {
      this.line++;
      this.column = 1;
    }
    this.column += text.length - lineStart;
    if (text) this.endsInReturn = text.endsWith('\r');
    return text;
  }

  async *decode(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
    const decoder = iconv.getDecoder(encoding as iconv.Encoding, { stripBOM: false });
    // A Unicode file may hold the replacement character itself, which is no mistake of ours.
    const genuine = iconv.encode(REPLACEMENT, encoding, { addBOM: false });
    let tail: Buffer = Buffer.alloc(0);
    for await (const chunk of chunks) {
      const bytes = Buffer.concat([tail, chunk]);
      let from = tail.length;
      for (let at = genuine.length > 1 ? bytes.indexOf(genuine) : -1; at >= 0; at = bytes.indexOf(genuine, from)) {
        const text = decoder.write(bytes.subarray(from, at + genuine.length));
        from = at + genuine.length;
        yield this.check(text.slice(0, -1), encoding) + this.pass(text.slice(-1));
      }
      yield this.check(decoder.write(bytes.subarray(from)), encoding);
      tail = bytes.subarray(Math.max(0, bytes.length - genuine.length + 1));
    }
    yield this.check(decoder.end() ?? '', encoding);
  }

  private check(text: string, encoding: string): string {
    const isGuessedWestern = this.isDetected && encoding === 'windows-1252';
    let passed = 0;
    for (const { 0: suspect, index } of text.matchAll(isGuessedWestern ? ACCENTED : UNDECODED)) {
      const cause = isGuessedWestern ? doubtAboutWestern(suspect) : `These bytes are not valid ${encoding}`;
      if (cause === null) continue;
      this.pass(text.slice(passed, index));
      passed = index;
      if (this.line > this.reportedLine) this.onDoubt(this.line, this.column, cause);
      this.reportedLine = this.line;
    }
    this.pass(text.slice(passed));
    return text;
  }
}

/** A file's text. Without an `encoding`, chardet chooses one, from the first bytes that are more than plain ASCII. */
export async function* decodeFile(
  source: AsyncIterable<Buffer>,
  encoding: string | undefined,
  onDoubt: OnDoubt,
): AsyncGenerator<string> {
  const decoder = new Decoder(onDoubt, !encoding);
  if (encoding) return yield* decoder.decode(source, encoding);

  const chunks = source[Symbol.asyncIterator]();
  const sample: Buffer[] = [];
  for (let size = 0; size < SAMPLE_BYTES; ) {
    const { done, value } = await chunks.next();
    if (done) break;
    if (size === 0 && isAscii(value) && !value.includes(0)) yield decoder.pass(value.toString('latin1'));
    else {
      sample.push(value);
      size += value.length;
    }
  }
  async function* rest(): AsyncGenerator<Buffer> {
    yield* sample;
    yield* { [Symbol.asyncIterator]: () => chunks };
  }
  yield* decoder.decode(rest(), encodingOf(Buffer.concat(sample)));
}
