import { PARAGRAPH_BREAK, SPACE } from '../text.js';
import { put, type Snippet, wrapLines } from './bytes.js';

const FIRST_SIZE = 65_536;
/** Enough for the snippets and numbers between two texts. */
const HEADROOM = 512;
const FILLER = 95;

// A file's strings come in so many of V8's inner forms that looking the method up on each is the writer's main cost.
const charCodeAt = /* @__PURE__ */ (() => String.prototype.charCodeAt)();

/** For jsdom and React Native, which have no `TextDecoder`. It is over ten times slower. */
const asciiDecoder = {
  decode: (bytes: Uint8Array): string => bytes.reduce((text, code) => text + String.fromCharCode(code), ''),
};

/** Characters beyond ASCII, and the stretch of the buffer that stands in for them. */
interface WideRun {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** The bytes that a UTF-16 unit beyond ASCII takes in UTF-8. */
const widthOf = (code: number): number => (code < 0x800 || (code >= 0xd800 && code <= 0xdfff) ? 2 : 3);

/**
 * Builds text as bytes, which exports a file 1.4 to 2.1 times as fast as joining strings does, and most for games with
 * clocks. The bytes are all ASCII, since one other character makes decoding twenty times slower: those are put in at
 * the end.
 */
export class TextBuffer {
  length = 0;
  private bytes = new Uint8Array(FIRST_SIZE);
  view = new DataView(this.bytes.buffer);
  private wideRuns: WideRun[] = [];
  /** The offsets of the blank lines between paragraphs. */
  private paragraphEnds: number[] = [];
  private readonly decoder = typeof TextDecoder === 'undefined' ? asciiDecoder : new TextDecoder();

  get isOversized(): boolean {
    return this.bytes.length > FIRST_SIZE;
  }

  /** Makes room for `count` more bytes, and some snippets after them. Writing a text does so too. */
  reserve(count = 0): void {
    if (this.length + count + HEADROOM > this.bytes.length) this.grow(count + HEADROOM);
  }

  put(packed: Snippet): void {
    this.length = put(this.view, this.length, packed);
  }

  byte(code: number): void {
    this.bytes[this.length++] = code;
  }

  text(text: string): void {
    this.reserve(3 * text.length);
    const copied = this.copyAscii(text, 0);
    if (copied < text.length) this.copyRest(text, copied);
  }

  /**
   * Writes a text only if it is words of `allowed` characters with one space between them, which saves looking through
   * it twice.
   */
  tryWords(text: string, allowed: Uint8Array): boolean {
    const count = text.length;
    this.reserve(count);
    const { bytes, length } = this;
    let previous = SPACE;
    for (let index = 0; index < count; index++) {
      const code = charCodeAt.call(text, index);
      if (code > 127 || allowed[code] === 0 || (code === SPACE && previous === SPACE)) return false;
      bytes[length + index] = code;
      previous = code;
    }
    if (previous === SPACE) return false;
    this.length = length + count;
    return true;
  }

  /** Writes a comment's text. A paragraph that readers could take for a tag, an escape or a game is indented. */
  paragraphs(text: string): void {
    for (const [index, paragraph] of text.split(PARAGRAPH_BREAK).entries()) {
      if (index > 0) {
        this.paragraphEnds.push(this.length);
        this.text(/^(?:[[%]|1\.)/.test(paragraph) ? `${PARAGRAPH_BREAK} ` : PARAGRAPH_BREAK);
      }
      this.text(paragraph);
    }
  }

  /** Breaks the text from `start` on into lines. */
  wrap(start: number): void {
    let from = start;
    for (const end of this.paragraphEnds) {
      wrapLines(this.bytes, from, end);
      from = end + PARAGRAPH_BREAK.length;
    }
    wrapLines(this.bytes, from, this.length);
  }

  /** The text so far. The buffer is then empty. */
  take(): string {
    const ascii = this.decoder.decode(this.bytes.subarray(0, this.length));
    let text = '';
    let taken = 0;
    for (const run of this.wideRuns) {
      text += ascii.slice(taken, run.start) + run.text;
      taken = run.end;
    }
    this.length = 0;
    this.wideRuns = [];
    this.paragraphEnds = [];
    return text + ascii.slice(taken);
  }

  /** Copies up to the first character beyond ASCII, and returns its index. */
  private copyAscii(text: string, from: number): number {
    const { bytes } = this;
    const shift = this.length - from;
    const count = text.length;
    let index = from;
    for (; index < count; index++) {
      const code = charCodeAt.call(text, index);
      if (code > 127) break;
      bytes[shift + index] = code;
    }
    this.length = shift + index;
    return index;
  }

  private copyRest(text: string, from: number): void {
    for (let index = from; index < text.length; index = this.copyAscii(text, index)) {
      const [first, start] = [index, this.length];
      for (; index < text.length && text.charCodeAt(index) > 127; index++) {
        for (let width = widthOf(text.charCodeAt(index)); width > 0; width--) this.bytes[this.length++] = FILLER;
      }
      this.wideRuns.push({ text: text.slice(first, index), start, end: this.length });
    }
  }

  private grow(count: number): void {
    const bytes = new Uint8Array(2 * (this.length + count));
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }
}

/** The ASCII characters that a pattern matches, as a table for `tryWords`. */
export const characterSet = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));
