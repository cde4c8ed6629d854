import type { PgnGame } from 'tabiya/pgn';

type Tags = PgnGame['tags'];
type Test = (tags: Tags) => boolean;

export interface TagValue {
  readonly name: string;
  readonly value: string;
  /** Whether the tag need only start with the value. */
  readonly isPrefix: boolean;
}

/** The first and the last day that a date may mean, each as the number YYYYMMDD. */
export interface Days {
  readonly first: number;
  readonly last: number;
}

/** What a game's tags must say: all of these, and any one choice from each list. */
export interface Criteria {
  readonly tag?: readonly TagValue[];
  readonly player?: readonly string[];
  readonly white?: readonly string[];
  readonly black?: readonly string[];
  readonly result?: readonly string[];
  readonly minElo?: number;
  readonly maxElo?: number;
  readonly since?: Days;
  readonly until?: Days;
}

/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
};

/** A name's words, without their case and accents. */
export const nameWords = (name = ''): string[] =>
  name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter.replace(/\p{M}/u, ''))
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** A date that starts with its year. A month or a day that is missing, `??` or `00` may be any. */
export const YEAR_FIRST = /^(\d{4})(?:[./-](\d\d?|\?\?)(?:[./-](\d\d?|\?\?))?)?/;

/** Of a date such as 01/02/2024, only the year is sure. */
export function daysOf(date = ''): Days | null {
  const [, year, month, day] = (YEAR_FIRST.exec(date) ?? /\b(\d{4})\b/.exec(date) ?? []).map(Number);
  if (!year) return null;
  const dayNumber = (anyMonth: number, anyDay: number): number =>
    10_000 * year + 100 * (month || anyMonth) + (day || anyDay);
  return { first: dayNumber(1, 1), last: dayNumber(12, 31) };
}

function tagTest(name: string, choices: readonly TagValue[]): Test {
  const typed = choices[0]?.name ?? name;
  return (tags) => {
    const key = Object.hasOwn(tags, typed) ? typed : Object.keys(tags).find((other) => other.toLowerCase() === name);
    const found = key && tags[key];
    return (
      found !== undefined &&
      choices.some(({ value, isPrefix }) => (isPrefix ? found.startsWith(value) : found === value))
    );
  };
}

/** Whole words in any order, so that `Magnus Carlsen` finds `Carlsen, Magnus`, and `Tal` does not find `Vitaly`. */
function nameTest(names: readonly string[], seats: readonly string[]): Test {
  const choices = names.map((name) => nameWords(name));
  const fits = (words: readonly string[]): boolean =>
    choices.some((choice) => choice.every((word) => words.includes(word)));
  return (tags) => seats.some((seat) => fits(nameWords(tags[seat])));
}

// A rating of 0 means that there is none.
const ratingTest =
  (least = 1, most = Infinity): Test =>
  ({ WhiteElo = '', BlackElo = '' }) =>
    [WhiteElo, BlackElo].map((text) => Number.parseInt(text, 10)).every((rating) => rating >= least && rating <= most);

const dateTest =
  (first = 0, last = Infinity): Test =>
  (tags) => {
    const days = daysOf(tags.Date) ?? daysOf(tags.UTCDate);
    return days !== null && days.first >= first && days.last <= last;
  };

/** Undefined if there is nothing to test, since the reader then need not look at a game twice. */
export function testOf({
  tag = [],
  player,
  white,
  black,
  result,
  minElo,
  maxElo,
  since,
  until,
}: Criteria): Test | undefined {
  const named = (name: string): TagValue[] => tag.filter((choice) => choice.name.toLowerCase() === name);
  const tests = [
    ...[...new Set(tag.map(({ name }) => name.toLowerCase()))].map((name) => tagTest(name, named(name))),
    result && (({ Result = '*' }: Tags): boolean => result.includes(Result)),
    (minElo ?? maxElo) && ratingTest(minElo, maxElo),
    (since ?? until) && dateTest(since?.first, until?.last),
    player && nameTest(player, ['White', 'Black']),
    white && nameTest(white, ['White']),
    black && nameTest(black, ['Black']),
  ].filter((test) => typeof test === 'function');
  return tests.length > 0 ? (tags): boolean => tests.every((test) => test(tags)) : undefined;
}
