export const NEWLINE = 10;
export const SPACE = 32;
export const HASH = 35;
export const PLUS = 43;
export const HYPHEN = 45;
export const SLASH = 47;
export const ZERO = 48;
export const EQUALS = 61;
export const AT_SIGN = 64;
export const LETTER_X = 120;
export const BAR = 124;

export const isDigit = (code: number): boolean => code >= ZERO && code <= ZERO + 9;
export const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** Text copied from a web page brings typographic dashes. */
export const withPlainDashes = (text: string): string => text.replace(/[‐-―−]/g, '-');
