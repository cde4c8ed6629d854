import { type Either, flatMap, map, right, tryCatch } from '#either';
import { pipe } from '#function';
import {
  allFields,
  anObject,
  aString,
  aWholeNumber,
  type Expectation,
  expectation,
  type Fields,
} from '../input/fields.js';
import { invalid, quote } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import type { Game, GameRulesWithFen } from './game.js';
import { checkVariant, checkVersion, type Line, loadRawGame, rebuild } from './load-raw.js';
import { startOf } from './new-game.js';
import { asUnloadable, type LoadError, MAX_PLIES, readSaved, unloadable } from './replay.js';
import { SAVE_VERSION } from './save.js';

const MAX_CHARACTERS = 64_000_000;

const parse = (text: string): Either<LoadError, unknown> =>
  text.length > MAX_CHARACTERS
    ? unloadable('text', `it is longer than ${MAX_CHARACTERS} characters`)
    : tryCatch(
        // Trimming also drops the byte-order mark that an editor may have added.
        (): unknown => JSON.parse(text.trim()),
        () => invalid('invalid-save', 'text', `Cannot load the game: ${quote(text)} is not JSON, or is cut short`),
      );

const oneForEachMove = <A>(what: string, plies: number): Expectation<readonly (A | null)[]> =>
  expectation(`a list with ${what} for each move`, (list) => Array.isArray(list) && list.length === plies);

const readSaveLine = <V extends Variant>(rules: GameRulesWithFen<V>, save: Fields): Either<LoadError, Line<V>> =>
  flatMap(readSaved('moves', save.moves, aString), (text) => {
    const sans = text === '' ? [] : text.split(' ', MAX_PLIES + 1);
    const blanks = sans.map(() => null);
    return allFields({
      start: asUnloadable(startOf(rules, save.fen), 'fen'),
      moves: pipe(
        allFields({
          times: readSaved('times', save.times ?? blanks, oneForEachMove<number>('a time', sans.length)),
          comments: readSaved('comments', save.comments ?? blanks, oneForEachMove<string>('a comment', sans.length)),
        }),
        map(({ times, comments }) =>
          sans.map((move, index) => ({ move, timeLeft: times[index] as number | null, comment: comments[index] })),
        ),
      ),
      undone: readSaved('undone', save.undone ?? 0, aWholeNumber(0, sans.length)),
    });
  });

const loadSave = <V extends Variant>(rules: GameRulesWithFen<V>, save: Fields): Either<LoadError, Game<V>> =>
  pipe(
    checkVersion('saveVersion', save.saveVersion, SAVE_VERSION),
    flatMap(() => checkVariant(rules, save.variant)),
    flatMap(() => readSaveLine(rules, save)),
    flatMap((line) => rebuild(rules, save, line)),
  );

export const loadGame = <V extends Variant>(
  rules: GameRulesWithFen<V>,
  source: string | Game<V>,
): Either<LoadError, Game<V>> =>
  pipe(
    typeof source === 'string' ? parse(source) : right<LoadError, unknown>(source),
    flatMap((stored) => readSaved('a save', stored, anObject)),
    flatMap((stored) => {
      if ('saveVersion' in stored) return loadSave(rules, stored);
      if ('formatVersion' in stored) return loadRawGame(rules, stored);
      return unloadable('saveVersion', 'it has neither a saveVersion nor a formatVersion');
    }),
  );
