export { HASH, HYPHEN as MINUS, PLUS, SPACE, ZERO } from '../notation/characters.js';

export const NEWLINE = 10;
export const RETURN = 13;
export const QUOTE = 34;
export const DOLLAR = 36;
export const PERCENT = 37;
export const OPEN_PARENTHESIS = 40;
export const CLOSE_PARENTHESIS = 41;
export const ASTERISK = 42;
export const COMMA = 44;
export const PERIOD = 46;
export const ONE = 49;
export const COLON = 58;
export const SEMICOLON = 59;
export const LESS_THAN = 60;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSE_BRACKET = 93;
export const OPEN_BRACE = 123;
export const CLOSE_BRACE = 125;

export const isLineBreak = (code: number): boolean => code === NEWLINE || code === RETURN;
