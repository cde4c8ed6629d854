/** What a character means to the lexer. Kinds up to `DOT` may stand inside a word. */
export const LETTER = 0;
export const DIGIT = 1;
export const DOT = 2;
export const SPACE = 3;
export const LINE_BREAK = 4;
/** `!` and `?` */
export const MARK = 5;
const PUNCTUATION = 6;

export const BYTE_ORDER_MARK = 0xfeff;

const asciiKind = (code: number): number => {
  const character = String.fromCharCode(code);
  if (character === '\n' || character === '\r') return LINE_BREAK;
  // Control characters count as space: DOS ends its files with one.
  if (code <= 32 || code === 127) return SPACE;
  if (character >= '0' && character <= '9') return DIGIT;
  if (character === '.') return DOT;
  if (character === '!' || character === '?') return MARK;
  return '{}()[;$*<'.includes(character) ? PUNCTUATION : LETTER;
};

const ASCII_KINDS = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) => asciiKind(code));

/** No-break, typographic and zero-width spaces, direction marks and byte-order marks, as web pages leave them. */
const WIDE_SPACE = /[\s\u0080-\u009f\u200b-\u200f\u2060]/;

const wideKind = (code: number): number => {
  if (code === 0x2026) return DOT;
  if (code === 0xbd) return DIGIT; // ½
  return WIDE_SPACE.test(String.fromCharCode(code)) ? SPACE : LETTER;
};

export const kindOf = (code: number): number => (code < 128 ? ASCII_KINDS[code]! : wideKind(code));
