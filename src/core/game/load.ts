import { type Either, flatMap, map, right, tryCatch } from '#either';
import { pipe } from '#function';
import { allFields, anObject, aString, type Expectation, expectation, type Fields } from '../input/fields.js';
import type { ChessError } from '../values/errors.js';
import { quote } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { withoutThrowing } from './check-game.js';
import type { Game } from './game.js';
import type { GameRulesWithFen } from './game-rules.js';
import { checkVariant, checkVersion, type Line, loadRawGame, rebuild } from './load-raw.js';
import { startOf } from './new-game.js';
import { MAX_PLIES, readSaved } from './replay.js';
import { SAVE_VERSION } from './save.js';
import { asUnloadable, unloadable } from './saved-state.js';

const MAX_CHARACTERS = 64_000_000;

const parse = (text: string): Either<ChessError, unknown> =>
  text.length > MAX_CHARACTERS
    ? unloadable('text', `it is longer than ${MAX_CHARACTERS} characters`)
    : tryCatch(
        // Trimming also drops the byte-order mark that an editor may have added.
        (): unknown => JSON.parse(text.trim()),
        (): ChessError => ({
          kind: 'invalid-save',
          field: 'text',
          message: `Cannot load the game: ${quote(text)} is not JSON, or is cut short`,
        }),
      );

const timesFor = (plies: number): Expectation<readonly (number | null)[]> =>
  expectation('a list with a time for each move', (times) => Array.isArray(times) && times.length === plies);

const countUpTo = (most: number): Expectation<number> =>
  expectation(
    `a count from 0 to ${most}`,
    (count) => Number.isInteger(count) && (count as number) >= 0 && (count as number) <= most,
  );

const readSaveLine = <V extends Variant>(rules: GameRulesWithFen<V>, save: Fields): Either<ChessError, Line<V>> =>
  flatMap(readSaved('moves', save.moves, aString), (text) => {
    const sans = text === '' ? [] : text.split(' ', MAX_PLIES + 1);
    return allFields({
      start: asUnloadable(startOf(rules, save.fen), 'fen'),
      moves: pipe(
        readSaved('times', save.times ?? sans.map(() => null), timesFor(sans.length)),
        map((times) => sans.map((move, index) => ({ move, timeLeft: times[index] as number | null }))),
      ),
      undone: readSaved('undone', save.undone ?? 0, countUpTo(sans.length)),
    });
  });

const loadSave = <V extends Variant>(rules: GameRulesWithFen<V>, save: Fields): Either<ChessError, Game<V>> =>
  pipe(
    checkVersion('saveVersion', save.saveVersion, SAVE_VERSION),
    flatMap(() => checkVariant(rules, save.variant)),
    flatMap(() => readSaveLine(rules, save)),
    flatMap((line) => rebuild(rules, save, line)),
  );

export const loadGame = <V extends Variant>(
  rules: GameRulesWithFen<V>,
  source: string | Game<V>,
): Either<ChessError, Game<V>> =>
  withoutThrowing(() =>
    pipe(
      typeof source === 'string' ? parse(source) : right<ChessError, unknown>(source),
      flatMap((stored) => readSaved('a save', stored, anObject)),
      flatMap((stored) => {
        if ('saveVersion' in stored) return loadSave(rules, stored);
        if ('formatVersion' in stored) return loadRawGame(rules, stored);
        return unloadable('saveVersion', 'it has neither a saveVersion nor a formatVersion');
      }),
    ),
  );
