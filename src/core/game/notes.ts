import { type Either, map } from '#either';
import { pipe } from '#function';
import { aString, expectation, type FieldReader, isFields, orNull } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import type { InputKind, InvalidInput } from '../values/errors.js';
import type { Variant } from '../values/position.js';
import { gameArgument } from './check-game.js';
import { amend, type Game, type GameRules, type Tags } from './game.js';

// What people write about a game: its tags and its comments.

const someTags = /* @__PURE__ */ expectation<Tags>(
  'an object of strings',
  (value) => isFields(value) && Object.values(value).every(aString.holds),
);

export const readTags = <Kind extends InputKind>(
  read: FieldReader<Kind>,
  tags: unknown,
): Either<InvalidInput<Kind>, Tags> =>
  pipe(
    read('tags', tags, someTags),
    map((given) => Object.freeze({ ...given })),
  );

export const setTag = <V extends Variant>(
  rules: GameRules<V>,
  given: Game<V>,
  name: string,
  value: string | null,
): Game<V> => {
  const game = gameArgument(rules, given);
  checkArgument('name', name, aString);
  checkArgument('value', value, orNull(aString));
  const { [name]: _replaced, ...others } = game.tags;
  return amend(game, { tags: Object.freeze(value === null ? others : { ...game.tags, [name]: value }) });
};

export const setComment = <V extends Variant>(rules: GameRules<V>, given: Game<V>, text: string | null): Game<V> => {
  const game = gameArgument(rules, given);
  const comment = checkArgument('comment', text, orNull(aString)) || null;
  const last = game.history.at(-1);
  if (!last) return amend(game, { comment });
  return amend(game, { history: Object.freeze([...game.history.slice(0, -1), Object.freeze({ ...last, comment })]) });
};
