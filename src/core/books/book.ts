import { type Either, right } from '#either';
import { expectation, isFields } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import { type InvalidInput, malformed, quote } from '../values/errors.js';
import { digitCode } from './key.js';

/** An opening book, as plain JSON. */
export interface Book {
  /** The Polyglot file in hexadecimal. Each entry is a key of 16 digits, a move of 4, a weight of 4 and 8 of learning. */
  readonly entries: string;
}

export type BookError = InvalidInput<'invalid-book'>;

export interface Entry {
  /** The move in Polyglot's code. */
  readonly code: number;
  readonly weight: number;
}

export const ENTRY_BYTES = 16;
const ENTRY_DIGITS = 2 * ENTRY_BYTES;
const KEY_DIGITS = 16;
/** Their digits fit the longest string that V8 makes. */
export const MOST_ENTRIES = 16_000_000;
/** How many bytes are spelled in one call, whose arguments must fit on the stack. */
const BYTES_AT_ONCE = 4096;

const aBook = /* @__PURE__ */ expectation<Book>(
  'a book, unwrapped from readBook or awaited from makeBook',
  (value) => isFields(value) && typeof value.entries === 'string' && value.entries.length % ENTRY_DIGITS === 0,
);

export const checkBook = (book: Book): Book => checkArgument('book', book, aBook);

/** The book whose file is these bytes, which must be sound. */
export function bookOf(file: DataView): Book {
  const parts: string[] = [];
  for (let start = 0; start < file.byteLength; start += BYTES_AT_ONCE) {
    const codes = new Array<number>(2 * Math.min(BYTES_AT_ONCE, file.byteLength - start));
    for (let at = 0; at < codes.length; at += 2) {
      const byte = file.getUint8(start + at / 2);
      codes[at] = digitCode(byte >> 4);
      codes[at + 1] = digitCode(byte & 15);
    }
    parts.push(String.fromCharCode(...codes));
  }
  return Object.freeze({ entries: parts.join('') });
}

const notBook = (cause: string): Either<BookError, never> =>
  malformed('invalid-book', 'bytes', `Not a Polyglot book: ${cause}`);

const viewOf = (bytes: unknown): DataView | null => {
  if (ArrayBuffer.isView(bytes)) return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  // `instanceof` would refuse a buffer from another realm, such as a test runner's.
  return Object.prototype.toString.call(bytes) === '[object ArrayBuffer]' ? new DataView(bytes as ArrayBuffer) : null;
};

/**
 * Reads the bytes of a Polyglot file, which usually ends in `.bin`.
 *
 * @example const book = unwrap(readBook(await (await fetch('book.bin')).arrayBuffer()));
 */
export function readBook(bytes: Uint8Array | ArrayBuffer): Either<BookError, Book> {
  const file = viewOf(bytes);
  if (!file) return notBook(`a book is read from bytes, not from ${quote(bytes)}`);
  const count = file.byteLength / ENTRY_BYTES;
  if (!Number.isInteger(count)) return notBook(`its ${file.byteLength} bytes are not whole entries of ${ENTRY_BYTES}`);
  if (count > MOST_ENTRIES) {
    return malformed('invalid-book', 'bytes', `The book has more than ${MOST_ENTRIES.toLocaleString('en')} entries`);
  }
  for (let at = ENTRY_BYTES; at < file.byteLength; at += ENTRY_BYTES) {
    const rise = (offset: number): number => file.getUint32(at + offset) - file.getUint32(at + offset - ENTRY_BYTES);
    if ((rise(0) || rise(4)) < 0) return notBook(`entry ${at / ENTRY_BYTES + 1} is not in the order of the keys`);
  }
  return right(bookOf(file));
}

function numberAt(digits: string, start: number, length: number): number {
  let number = 0;
  for (let at = start; at < start + length; at++) {
    const code = digits.charCodeAt(at);
    number = 16 * number + (code & 15) + (code > 57 ? 9 : 0);
  }
  return number;
}

/** The bytes of a book's Polyglot file. */
export function writeBook(book: Book): Uint8Array<ArrayBuffer> {
  const { entries } = checkBook(book);
  const bytes = new Uint8Array(entries.length / 2);
  for (let at = 0; at < bytes.length; at++) bytes[at] = numberAt(entries, 2 * at, 2);
  return bytes;
}

/** Negative if the entry that starts at an offset comes before a key, and zero if it has that key. */
function compareKey(entries: string, start: number, key: string): number {
  let order = 0;
  for (let at = 0; order === 0 && at < KEY_DIGITS; at++) order = entries.charCodeAt(start + at) - key.charCodeAt(at);
  return order;
}

/** The entries with a key, found by binary search. */
export function entriesWith({ entries }: Book, key: string): Entry[] {
  let first = 0;
  for (let end = entries.length / ENTRY_DIGITS; first < end; ) {
    const middle = (first + end) >> 1;
    if (compareKey(entries, middle * ENTRY_DIGITS, key) < 0) first = middle + 1;
    else end = middle;
  }
  const found: Entry[] = [];
  for (let at = first * ENTRY_DIGITS; at < entries.length && compareKey(entries, at, key) === 0; at += ENTRY_DIGITS) {
    found.push({ code: numberAt(entries, at + KEY_DIGITS, 4), weight: numberAt(entries, at + KEY_DIGITS + 4, 4) });
  }
  return found;
}
