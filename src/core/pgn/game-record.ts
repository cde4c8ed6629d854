import { type Either, getOrElseW, left, map } from '#either';
import { pipe } from '#function';
import { gameArgument } from '../game/check-game.js';
import { drawBy, endingIfStuck, finish, standingImport, withImportedEnding } from '../game/ending.js';
import { amend, type Ending, type Game, type GameResult, isOver, type Policy, type Tags } from '../game/game.js';
import { boardEnding } from '../game/judging.js';
import { type Player, ratingIn } from '../game/players.js';
import { type LoadError, replayGame } from '../game/replay.js';
import { formatTimeControl, parseTimeControl, type TimeControl } from '../game/time-control.js';
import { anObject, readOptions } from '../input/fields.js';
import { checkArgument, checkOptionNames } from '../input/options.js';
import { checkRules, type Rules } from '../rules/rules.js';
import { standard } from '../rules/standard.js';
import type { InvalidInput, UnplayablePgn } from '../values/errors.js';
import type { Position, Standard, Variant } from '../values/position.js';
import { takeCommands } from './read/commands.js';
import { readResult, startTagNamed } from './tags.js';
import { joinText } from './text.js';
import {
  checkOutline,
  lineEnd,
  NONE,
  NULL_MOVE,
  newNode,
  type OpenNode,
  type PgnGame,
  type PgnNode,
  pathTo,
  ROOT,
} from './tree.js';
import { rulesNamed, startTags } from './variant-tag.js';
import { writeComment } from './write/annotations.js';

export interface ToGameOptions<V extends Variant = Standard> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** The policy under which an unfinished game goes on. Default: `'online'`. */
  readonly policy?: Policy | undefined;
}

export interface FromGameOptions<V extends Variant = Standard> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** Tags to add to the game's own, or to replace them. Its players, ending, start and clock take precedence. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
}

// With no rules given, the type argument is its default too.
const STANDARD = standard as unknown as Rules<never>;

const playerTags = (side: 'White' | 'Black', player: Player | null): PgnGame['tags'] => ({
  ...(player && { [side]: player.name }),
  ...(typeof player?.rating === 'number' && { [`${side}Elo`]: `${Math.round(player.rating)}` }),
});

/** PGN 9.8.1. A game that was imported or tagged keeps its own word for it. */
const terminationOf = (game: Game<Variant>): string | null => {
  const imported = standingImport(game);
  if (imported) return imported.termination;
  if (game.tags.Termination !== undefined) return game.tags.Termination;
  if (game.status === 'timeout') return 'time forfeit';
  if (game.status === 'forfeit' || game.status === 'aborted') return 'abandoned';
  return isOver(game) ? 'normal' : 'unterminated';
};

/** Tags such as "15 min. + 10 s. per move" are common, and no reason to refuse a game. */
const controlIn = ({ TimeControl }: Tags): TimeControl | null =>
  pipe(
    parseTimeControl(TimeControl ?? null),
    getOrElseW(() => null),
  );

/** A tag that says the same in other words, as `300+0` does for `300`, is left as it was written. */
const timeControlTag = ({ clock }: Game<Variant>, tags: Tags): Tags => {
  const [own, tagged] = [clock?.control, controlIn(tags)].map((control) => control && formatTimeControl(control));
  return own && own !== tagged ? { TimeControl: own } : {};
};

const tagsOf = <V extends Variant>(rules: Rules<V>, game: Game<V>, given: Tags): Tags => {
  const written = { ...game.tags, ...given };
  const namesVariant = (name: string, value: string): boolean =>
    name === 'Variant' && rulesNamed(value, [rules])?.name === rules.name;
  const kept = Object.entries(written).filter(([name, value]) => !startTagNamed(name) || namesVariant(name, value));
  const tags = Object.fromEntries(kept);
  const termination = terminationOf(game);
  return {
    ...tags,
    ...playerTags('White', game.players.white),
    ...playerTags('Black', game.players.black),
    Result: game.result,
    ...startTags(rules, game.start),
    ...(tags.Variant && { Variant: tags.Variant }),
    ...timeControlTag(game, tags),
    ...(termination !== null && { Termination: termination }),
  };
};

const nodeWith = (san: string, parent: number | null, clock: number | null, comment: string | null): OpenNode => {
  const node = newNode(san, parent);
  node.clock = clock;
  if (comment) node.comment = takeCommands(node, comment, 0, comment.length) || null;
  return node;
};

/**
 * A game as a PGN tree, with its tags, comments, players, result, termination, time control and clock times.
 *
 * @example toPgn(fromGame(game, { tags: { Event: 'Club night' } }))
 */
export const fromGame = <V extends Variant = Standard>(
  given: Game<V>,
  options: FromGameOptions<V> = {},
): PgnGame<V> => {
  checkOptionNames(options, ['rules', 'tags']);
  const { rules = STANDARD, tags = {} } = options;
  checkRules(rules);
  checkArgument('tags', tags, anObject);
  const game = gameArgument(rules, given);
  const nodes = [nodeWith('', null, null, game.comment)];
  for (const { san, timeLeft, comment } of game.history) {
    const parent = nodes.length - 1;
    nodes[parent]!.children = [nodes.length];
    nodes.push(nodeWith(san, parent, timeLeft, comment));
  }
  return { tags: tagsOf(rules, game, tags), start: game.start, nodes, problems: NONE };
};

const playerFrom = (name = '?', elo = ''): Player | null => {
  const rating = ratingIn(elo);
  return (name === '?' || name === '') && rating === null ? null : { name, rating };
};

/** The endings that a `Termination` tag tells and the board cannot. */
const endingFrom = (termination: string, result: Ending['result']): Ending | null => {
  const suffix = result === '1/2-1/2' ? '-unwinnable' : '';
  if (/time forfeit|on time|by timeout/i.test(termination) && result !== '*') {
    return { status: 'timeout', reason: `timeout${suffix}`, result };
  }
  if (!/abandon/i.test(termination)) return null;
  return result === '*'
    ? { status: 'aborted', reason: 'abort', result }
    : { status: 'forfeit', reason: `forfeit${suffix}`, result };
};

/** The final position supplies the reason if it leads to the file's result. Otherwise the reason is `recorded`. */
const endingWith = <V extends Variant>(rules: Rules<V>, game: Game<V>, result: GameResult): Ending | null => {
  if (result === '*') return null;
  const onBoard = boardEnding(rules, game);
  if (onBoard?.result === result) return onBoard;
  return result === '1/2-1/2' ? drawBy('recorded') : { status: 'resigned', reason: 'recorded', result };
};

/** The game with the file's ending. The tags that tell of it belong to that ending, and go when it is undone. */
const withEndingIn = <V extends Variant>(rules: Rules<V>, game: Game<V>, tags: Tags): Game<V> => {
  const { Result = '*', FEN: _fen, SetUp: _setUp, ...others } = tags;
  const termination = tags.Termination ?? null;
  const result = readResult(Result) ?? '*';
  const ending = endingFrom(termination ?? '', result) ?? endingWith(rules, game, result);
  const tagged = amend(game, { tags: Object.freeze(others) });
  if (ending) return withImportedEnding(tagged, { ...ending, termination });
  const stuck = endingIfStuck(rules, tagged);
  if (!stuck) return tagged;
  // A puzzle may end in mate with no result, and still say how it ends.
  const tellsOfEnding = termination !== null && !/unterminated/i.test(termination);
  return tellsOfEnding ? withImportedEnding(tagged, { ...stuck, termination }) : finish(tagged, stuck);
};

/** For each node of a line: all that stands between its braces but the ply's time, and what introduces the next move. */
const commentsOn = (line: readonly PgnNode[]): (string | null)[] => {
  const withCommands = (node: PgnNode): string | null => {
    const clock = node.parent === null ? node.clock : null;
    const { evaluation, elapsed, shapes, commands, comment } = node;
    if ((clock ?? evaluation ?? elapsed) === null && shapes.length + commands.length === 0) return comment;
    return writeComment({ ...node, clock });
  };
  return line.map((node, index) => joinText(withCommands(node), line[index + 1]?.commentBefore ?? null));
};

const unplayable = (ply: number, cause: string): Either<UnplayablePgn, never> =>
  left({ kind: 'unplayable-pgn', message: `Cannot load the game at ply ${ply}: ${cause}`, ply });

/**
 * A PGN's main line as a `Game`, with every move, its comments, the tags and the file's result. It is never cut short:
 * a null move, or a mistake that cost moves of the main line, is an error that names the ply.
 *
 * @example unwrap(toGame(parsePgn('1. e4 e5 1-0')[0])).result // '1-0'
 */
export const toGame = <V extends Variant = Standard>(
  pgn: PgnGame,
  options: ToGameOptions<V> = {},
): Either<UnplayablePgn | LoadError | InvalidInput<'invalid-options'>, Game<V>> => {
  const checked = readOptions(options, ['rules', 'policy']);
  if (checked._tag === 'Left') return checked;
  const { rules = STANDARD, policy } = options;
  checkRules(rules);
  checkOutline(pgn);
  const { tags, start, nodes } = pgn;
  const line = pathTo(pgn, lineEnd(pgn)).map((id) => pgn.nodes[id]!);
  const pass = line.findIndex(({ san }) => san === NULL_MOVE);
  if (pass >= 0) return unplayable(pass + 1, 'it is a null move');
  const cut = pgn.problems.find(({ cutsMainLine }) => cutsMainLine);
  if (cut) return unplayable(line.length + 1, `${cut.message} (line ${cut.line}, column ${cut.column})`);
  if (!start) return unplayable(1, 'only its tags were read');
  if (start.variant !== rules.name) return unplayable(1, `it is a game of ${start.variant}, so pass those rules`);

  const [comment = null, ...comments] = commentsOn([nodes[ROOT]!, ...line]);
  return pipe(
    replayGame(rules, {
      start: start as Position<V>,
      moves: line.map((node, ply) => ({
        move: node.san,
        timeLeft: node.clock,
        comment: comments[ply],
      })),
      players: { white: playerFrom(tags.White, tags.WhiteElo), black: playerFrom(tags.Black, tags.BlackElo) },
      timeControl: controlIn(tags),
      policy,
    }),
    map((game) => withEndingIn(rules, amend(game, { comment }), tags)),
  );
};
