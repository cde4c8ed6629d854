import { NEWLINE, OPEN_BRACKET, PERCENT, SPACE, ZERO } from '../read/ascii.js';

const FIRST_SIZE = 1 << 16;

// A file's strings come in so many of V8's inner forms that looking the method up on each is the writer's main cost.
const charCodeAt = /* @__PURE__ */ (() => String.prototype.charCodeAt)();

/** PGN 8.2.1 */
const LINE_WIDTH = 79;

/** Builds text as UTF-8 bytes. A game is hundreds of tiny pieces, which are several times slower to join as strings. */
export class TextBuffer {
  length = 0;
  private bytes = new Uint8Array(FIRST_SIZE);
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  get isOversized(): boolean {
    return this.bytes.length > FIRST_SIZE;
  }

  /** Makes room for `count` more bytes. `byte`, `number` and `twoDigits` rely on it; the others make their own. */
  reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.grow(count);
  }

  byte(code: number): void {
    this.bytes[this.length++] = code;
  }

  /** A whole number, zero or more. */
  number(value: number): void {
    if (value < 10) this.byte(ZERO + value);
    else if (value < 100) this.twoDigits(value);
    else this.text(`${value}`);
  }

  twoDigits(value: number): void {
    const tens = (value / 10) | 0;
    this.byte(ZERO + tens);
    this.byte(ZERO + value - 10 * tens);
  }

  /** Writes any text. It leaves room for a hundred more bytes. */
  text(text: string): void {
    if (text.length > 32 || !this.tryText(text, ASCII)) this.encode(text);
  }

  /** Writes a text only if it is all made of `allowed` characters, which saves looking through it twice. */
  tryText(text: string, allowed: Uint8Array): boolean {
    const count = text.length;
    this.reserve(count + 100);
    const { bytes, length } = this;
    for (let index = 0; index < count; index++) {
      const code = charCodeAt.call(text, index);
      if (code > 127 || allowed[code] === 0) return false;
      bytes[length + index] = code;
    }
    this.length = length + count;
    return true;
  }

  /** Turns spaces into line breaks, from `start` on. Only a word too long for any line overruns. */
  wrap(start: number): void {
    for (let lineStart = start; this.length - lineStart > LINE_WIDTH; ) {
      let at = lineStart + LINE_WIDTH;
      while (at > lineStart && !this.canBreakAt(at)) at--;
      while (at === lineStart || (at < this.length && !this.canBreakAt(at))) at++;
      if (at < this.length) this.bytes[at] = NEWLINE;
      lineStart = at + 1;
    }
  }

  /** The text so far. The buffer is then empty. */
  take(): string {
    const text = this.decoder.decode(this.bytes.subarray(0, this.length));
    this.length = 0;
    return text;
  }

  private grow(count: number): void {
    const bytes = new Uint8Array(2 * (this.length + count));
    bytes.set(this.bytes);
    this.bytes = bytes;
  }

  private encode(text: string): void {
    this.reserve(3 * text.length + 100);
    this.length += this.encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** Other programs take a line that starts with `%` for an escape, and one that starts with `[` for a tag. */
  private canBreakAt(at: number): boolean {
    const { bytes } = this;
    return (
      bytes[at] === SPACE && bytes[at + 1] !== PERCENT && (bytes[at + 1] !== OPEN_BRACKET || bytes[at + 2] === PERCENT)
    );
  }
}

/** The ASCII characters that a pattern matches, as a table for `tryText`. */
export const characterSet = (pattern: RegExp): Uint8Array =>
  Uint8Array.from({ length: 128 }, (_, code) => Number(pattern.test(String.fromCharCode(code))));

const ASCII = /* @__PURE__ */ characterSet(/./s);
