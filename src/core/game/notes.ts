import { type Either, map } from '#either';
import { pipe } from '#function';
import { aString, expectation, type FieldReader, isFields, orNull } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import type { InputKind, InvalidInput } from '../values/errors.js';
import type { Color, Variant } from '../values/position.js';
import { gameArgument } from './check-game.js';
import { standingImport } from './ending.js';
import { whyNoTag } from './fixed-tags.js';
import { amend, type Game, type GameRules, type GameRulesWithFen, type Tags } from './game.js';
import { aName, type Player, type Players, ratingIn, sideName } from './players.js';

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

/** The players once a tag is set. It may give the name or the rating of one who is seated. */
const playersAfterTag = (players: Players, name: string, value: string | null): Players => {
  const seated = (color: Color): Player | null => {
    const player = players[color];
    if (player && name === sideName(color))
      return Object.freeze({ ...player, name: checkArgument('value', value ?? '?', aName) });
    if (player && name === `${sideName(color)}Elo`) return Object.freeze({ ...player, rating: ratingIn(value ?? '') });
    return player;
  };
  return Object.freeze({ white: seated('white'), black: seated('black') });
};

export const setTag = <V extends Variant>(
  rules: GameRulesWithFen<V>,
  given: Game<V>,
  name: string,
  value: string | null,
): Game<V> => {
  const game = gameArgument(rules, given);
  checkArgument('name', name, aString);
  checkArgument('value', value, orNull(aString));
  const refused = value !== null && value !== game.tags[name] && whyNoTag(rules, game, name, value);
  if (refused) throw new TypeError(refused);
  const imported = standingImport(game);
  if (imported && name === 'Termination')
    return amend(game, { importedEnding: Object.freeze({ ...imported, termination: value }) });
  const { [name]: _replaced, ...others } = game.tags;
  return amend(game, {
    tags: Object.freeze(value === null ? others : { ...game.tags, [name]: value }),
    players: playersAfterTag(game.players, name, value),
  });
};

export const setComment = <V extends Variant>(rules: GameRules<V>, given: Game<V>, text: string | null): Game<V> => {
  const game = gameArgument(rules, given);
  const comment = checkArgument('comment', text, orNull(aString)) || null;
  const last = game.history.at(-1);
  if (!last) return amend(game, { comment });
  return amend(game, { history: Object.freeze([...game.history.slice(0, -1), Object.freeze({ ...last, comment })]) });
};
