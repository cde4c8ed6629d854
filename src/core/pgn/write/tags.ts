import { isTagName, ROSTER } from '../tags.js';
import type { PgnGame } from '../tree.js';

// PGN cannot escape a line break in a value, or anything in a name, so those are replaced.

const asName = (name: string): string => (isTagName(name) ? name : name.slice(0, 255).replace(/\W/g, '_') || '_');

const NEEDS_ESCAPE = /["\\\p{Cc}\u2028\u2029]/u;

const asValue = (value: string): string =>
  NEEDS_ESCAPE.test(value) ? value.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\u2028\u2029]+/gu, ' ') : value;

const tagLine = (name: string, value: string): string => `[${name} "${asValue(value)}"]\n`;

/** The seven roster tags, then the others in ASCII order (PGN 8.1.1), then a blank line. */
export const writeTags = (tags: PgnGame['tags'], result: string): string => {
  const { Event = '?', Site = '?', Date: date = '????.??.??', Round = '?', White = '?', Black = '?', FEN } = tags;
  const roster = [Event, Site, date, Round, White, Black, result];
  let text = '';
  for (let index = 0; index < roster.length; index++) text += tagLine(ROSTER[index]!, `${roster[index]}`);
  const others: string[] = FEN ? ['SetUp'] : [];
  for (const name in tags) if (!ROSTER.includes(name) && !(name === 'SetUp' && FEN)) others.push(name);
  for (const name of others.sort()) text += tagLine(asName(name), name === 'SetUp' && FEN ? '1' : `${tags[name]}`);
  return `${text}\n`;
};
