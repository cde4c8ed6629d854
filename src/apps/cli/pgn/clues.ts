import { lastGameBreak } from 'tabiya/pgn';
import { type Criteria, nameWords } from './criteria.js';
import { breaksIn } from './line-breaks.js';

// Searching a text is many times quicker than reading its games, and most games have no trace of the name that is sought.

/** The reader may give these tags a value that is not in the text. */
const REWRITTEN_TAG = /^(?:result|fen|variant|setup)$/i;
/** A first guess at how far past a clue its game ends. */
const GAME_LENGTH = 1024;

const literal = (text: string): string => text.replace(/[^\w ]/g, '\\$&');
const longest = (words: readonly string[]): string => words.reduce((a, b) => (b.length > a.length ? b : a), '');

/** A pattern that the text of every game that passes must hold, if there is one. */
export function clueOf({ tag = [], player, white, black }: Criteria): RegExp | null {
  const name = tag.find((choice) => !REWRITTEN_TAG.test(choice.name))?.name.toLowerCase();
  const values = tag.filter((choice) => choice.name.toLowerCase() === name).map(({ value }) => value);
  // In the text, a quote or a backslash is escaped.
  if (name) return new RegExp(values.map((value) => literal(longest(value.split(/["\\]/)))).join('|'), 'g');
  const words = (player ?? white ?? black)?.map((each) => literal(longest(nameWords(each))));
  // Any accented letter may be one of the name's.
  return words ? new RegExp([...words, '[^\\0-\\x7f]'].join('|'), 'gi') : null;
}

/** A text of whole games, with empty lines in place of stretches of games that do not hold a clue. */
export function aroundClues(text: string, clue: RegExp): string {
  const kept: string[] = [];
  for (let end = 0; end < text.length; ) {
    clue.lastIndex = end;
    const at = clue.exec(text)?.index;
    if (at === undefined) break;
    const start = end + lastGameBreak(text.slice(end, at));
    // The space keeps a line feed apart from a return before it.
    kept.push(' \n'.repeat(breaksIn(text.slice(end, start))));
    for (let reach = GAME_LENGTH; end <= at; reach *= 2) {
      end = at + reach < text.length ? start + lastGameBreak(text.slice(start, at + reach)) : text.length;
    }
    kept.push(text.slice(start, end));
  }
  return kept.join('');
}
