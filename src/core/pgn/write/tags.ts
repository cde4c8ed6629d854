import { isTagName, ROSTER } from '../tags.js';
import { NEWLINE, OPEN_BRACKET } from '../text.js';
import type { PgnGame } from '../tree.js';
import { snippet } from './bytes.js';
import { characterSet, type TextBuffer } from './text-buffer.js';

const OPEN_VALUE = /* @__PURE__ */ snippet(' "');
const CLOSE_TAG = /* @__PURE__ */ snippet('"]\n');
const PLAIN_NAME = /* @__PURE__ */ characterSet(/\w/);
const PLAIN_VALUE = /* @__PURE__ */ characterSet(/[^"\\\p{Cc}]/u);

/** PGN cannot escape a line break in a value, or anything in a name, so those are replaced. */
const writeTag = (out: TextBuffer, name: string, value: string): void => {
  out.byte(OPEN_BRACKET);
  if (name.length > 255 || !out.tryWords(name, PLAIN_NAME)) {
    out.text(isTagName(name) ? name : name.slice(0, 255).replace(/\W/g, '_') || '_');
  }
  out.put(OPEN_VALUE);
  if (!out.tryWords(value, PLAIN_VALUE))
    out.text(value.replace(/["\\]/g, '\\$&').replace(/[\p{Cc}\u2028\u2029]+/gu, ' '));
  out.put(CLOSE_TAG);
};

/** The seven roster tags, then the others in ASCII order (PGN 8.1.1), then a blank line. */
export const writeTags = (out: TextBuffer, tags: PgnGame['tags'], result: string): void => {
  const { Event = '?', Site = '?', Date: date = '????.??.??', Round = '?', White = '?', Black = '?', FEN } = tags;
  const roster = [Event, Site, date, Round, White, Black, result];
  for (let index = 0; index < roster.length; index++) writeTag(out, ROSTER[index]!, `${roster[index]}`);
  const others: string[] = FEN ? ['SetUp'] : [];
  for (const name in tags) if (!ROSTER.includes(name) && !(name === 'SetUp' && FEN)) others.push(name);
  for (const name of others.sort()) writeTag(out, name, name === 'SetUp' && FEN ? '1' : `${tags[name]}`);
  out.byte(NEWLINE);
};
