import type { Board } from '../board/board.js';
import { FILE_A } from '../board/geometry.js';
import { type Expectation, oneOf } from '../input/fields.js';
import { invalid, type MoveError, quote } from '../values/errors.js';
import { MAX_MOVE_TEXT } from './move-request.js';

/** The languages in which moves are read and written, by their ISO 639-1 codes. */
// biome-ignore format: one line for each code would fill a page.
export const languages = [
  'en', 'de', 'fr', 'es', 'it', 'pt', 'ru', 'nl', 'pl', 'cs', 'da', 'et', 'fi', 'hu', 'is', 'no', 'ro', 'sv',
] as const;

export type Language = (typeof languages)[number];

export interface LanguageOptions {
  /** The language of the pieces' letters, such as `'de'` for Sf3. Default: `'en'`. */
  readonly language?: Language | undefined;
}

export interface SanOptions extends LanguageOptions {
  /** Writes ♘f3 for Nf3, whatever the language. Default: false. */
  readonly figurines?: boolean | undefined;
}

export const aLanguage: Expectation<Language> = /* @__PURE__ */ (() => oneOf(...languages))();

const ENGLISH = 'PNBRQK';
const FIGURINES = '♙♘♗♖♕♔';

/** Pawn, knight, bishop, rook, queen and king (PGN 17, which lacks Russian). */
const LETTERS: Readonly<Record<Language, string | readonly string[]>> = {
  en: ENGLISH,
  cs: 'PJSVDK',
  da: 'BSLTDK',
  de: 'BSLTDK',
  es: 'PCATDR',
  et: 'PROVLK',
  fi: 'PRLTDK',
  fr: 'PCFTDR',
  hu: 'GHFBVK',
  is: 'PRBHDK',
  it: 'PCATDR',
  nl: 'OPLTDK',
  no: 'BSLTDK',
  pl: 'PSGWHK',
  pt: 'PCBTDR',
  ro: 'PCNTDR',
  ru: ['П', 'К', 'С', 'Л', 'Ф', 'Кр'],
  sv: 'BSLTDK',
};

/** A letter that starts a move, before a file in lower case, or that follows its square. On a 3D board, a level is neither. */
const PIECE = /^\s*(?:Кр|\p{Lu})(?=.*[a-z]\d)|(?<=\d[=(/]?)\p{Lu}(?=[\s)+#!?]*$)/gu;
const PIECE_IN_3D = /^\s*(?:Кр|\p{Lu})(?![a-z]\d)(?=.*[a-z]\d)|(?<=\d[=(/]?)\p{Lu}(?=[\s)+#!?]*$)/gu;

/** Russian moves mix two alphabets, and are often typed with the wrong one's letters where those look the same. */
const LOOKALIKES: Readonly<Record<string, string>> = { K: 'К', p: 'р', О: 'O', а: 'a', с: 'c', е: 'e', х: 'x' };
const inRightAlphabets = (text: string): string =>
  text.replace(/K|(?<=[KК])p|[Оасех]/g, (letter) => LOOKALIKES[letter]!);

/** `e8=d` and `e8d`, but not UCI's `e7e8q`, whose letters are English in every language. */
const SMALL_PROMOTION = /(?<=\d=|^\s*(?:[a-z][x:]?)?[a-z]\d+)\p{Ll}(?=[\s+#!?]*$)/u;
const SMALL_PIECE = /(?<=^\s*)(?!x)\p{Ll}(?=.*[a-z]\d)/u;

/** A piece's letter may be typed small wherever it cannot be a file. Left so, it would be read as an English one. */
function withCapitalPieces(text: string, files: number): string {
  const isFile = (letter: string): boolean => letter.charCodeAt(0) < FILE_A + files && !text.includes('@');
  return text
    .replace(SMALL_PIECE, (letter) => (isFile(letter) ? letter : letter.toUpperCase()))
    .replace(SMALL_PROMOTION, (letter) => letter.toUpperCase());
}

/**
 * A move's text with English letters, or null if it has an English letter that the language lacks: in a text that is
 * English after all, some letters would otherwise be taken for the wrong piece. A variant's own pieces keep their letters.
 */
export const inEnglish = (text: string, language: Language, board: Board): string | null =>
  language === 'en' || text.length > MAX_MOVE_TEXT ? text : withEnglishLetters(text, language, board);

function withEnglishLetters(text: string, language: Language, { geometry }: Board): string | null {
  const letters = LETTERS[language];
  // A colon for a capture may also follow the move.
  const plain = (language === 'ru' ? inRightAlphabets(text) : text).replace(/(?<=\d):(?=[+#!?]*$)/, '');
  let isForeign = false;
  const english = withCapitalPieces(plain, geometry.files).replace(
    geometry.levels > 1 ? PIECE_IN_3D : PIECE,
    (typed) => {
      const letter = language === 'ru' && typed.trim() === 'C' ? 'С' : typed.trim();
      // Only a drop names a pawn. Elsewhere, German's B would make a pawn's move of an English bishop's.
      const index = letters.indexOf(letter, plain.includes('@') ? 0 : 1);
      isForeign ||= index < 0 && ENGLISH.includes(letter, 1);
      return ENGLISH[index] ?? letter;
    },
  );
  return isForeign ? null : english;
}

/** Strict SAN in a language or with figurines. Null if a variant's own piece has a letter that the language needs. */
export function fromEnglish(
  san: string,
  { language = 'en', figurines }: SanOptions,
  hasLevels: boolean,
): string | null {
  const letters = figurines ? FIGURINES : LETTERS[language];
  let clashes = false;
  const written = san.replace(hasLevels ? PIECE_IN_3D : PIECE, (letter) => {
    const own = letters[ENGLISH.indexOf(letter)];
    // Beside figurines, a letter is still read in the language.
    clashes ||= own === undefined && (LETTERS[language].includes(letter) || (language === 'ru' && letter === 'C'));
    return own ?? letter;
  });
  return clashes ? null : written;
}

export const notInLanguage = (text: string, language: Language): MoveError =>
  invalid('invalid-move', 'move', `Not a move in the language "${language}": ${quote(text)}`);

export const letterClash = (san: string, { language }: LanguageOptions): MoveError =>
  invalid(
    'invalid-move',
    'language',
    `${san} cannot be written in "${language}", where its letter is another piece's: write it in English or in UCI`,
  );

/** A refusal that names the move as it was typed, and offers moves that can be typed in the same language. */
export function refusalIn(language: Language, error: MoveError, typed: string, { geometry }: Board): MoveError {
  if (language === 'en' || error.kind === 'invalid-position') return error;
  if (error.kind === 'invalid-move') return notInLanguage(typed, language);
  const translate = (san: string): string => fromEnglish(san, { language }, geometry.levels > 1) ?? san;
  if (error.kind !== 'ambiguous-move') return { ...error, message: error.message.replace(/^\S+/, translate) };
  return { ...error, message: error.message.replace(/\S+/g, translate), candidates: error.candidates.map(translate) };
}
