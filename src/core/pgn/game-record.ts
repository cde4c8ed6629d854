import { type Either, getOrElseW, left, map } from '#either';
import { pipe } from '#function';
import { gameArgument } from '../game/check-game.js';
import { type Ending, winner } from '../game/ending.js';
import { amend, type Game, isOver, type Policy } from '../game/game.js';
import type { Player } from '../game/players.js';
import { replayGame, withRecordedResult } from '../game/replay.js';
import { formatTimeControl, parseTimeControl } from '../game/time-control.js';
import { readOptions } from '../input/fields.js';
import { checkOptionNames } from '../input/options.js';
import type { Rules } from '../rules/rules.js';
import { standard } from '../rules/standard.js';
import type { ChessError } from '../values/errors.js';
import { opposite, type Position, type Standard, type Variant } from '../values/position.js';
import { readResult, startTagNamed } from './tags.js';
import { lineEnd, NONE, NULL_MOVE, newNode, type PgnGame, pathTo } from './tree.js';
import { startTags } from './variant-tag.js';

export interface ToGameOptions<V extends Variant = Standard> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** The policy under which an unfinished game goes on. Default: `'online'`. */
  readonly policy?: Policy | undefined;
}

export interface FromGameOptions<V extends Variant = Standard> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** What a `Game` does not know, such as `Event` and `Date`. The game's own facts take precedence. */
  readonly tags?: Readonly<Record<string, string>> | undefined;
}

// With no rules given, the type argument is its default too.
const STANDARD = standard as unknown as Rules<never>;

const playerTags = (side: 'White' | 'Black', player: Player | null): PgnGame['tags'] => ({
  ...(player && { [side]: player.name }),
  ...(typeof player?.rating === 'number' && { [`${side}Elo`]: `${Math.round(player.rating)}` }),
});

/** PGN 9.8.1 */
const terminationOf = (game: Pick<Game, 'status'>): string => {
  if (game.status === 'timeout') return 'time forfeit';
  if (game.status === 'forfeit' || game.status === 'aborted') return 'abandoned';
  return isOver(game) ? 'normal' : 'unterminated';
};

/**
 * A game as a PGN tree, with its players, result, termination, time control and clock times.
 *
 * @example toPgn(fromGame(game, { tags: { Event: 'Club night' } }))
 */
export const fromGame = <V extends Variant = Standard>(game: Game<V>, options: FromGameOptions<V> = {}): PgnGame<V> => {
  checkOptionNames(options, ['rules', 'tags']);
  const { rules = STANDARD, tags } = options;
  const { start, players, clock, history } = gameArgument(rules, game);
  const timeControl = clock && formatTimeControl(clock.control);
  const nodes = [newNode('', null)];
  for (const { san, timeLeft } of history) {
    const parent = nodes.length - 1;
    nodes[parent]!.children = [nodes.length];
    nodes.push({ ...newNode(san, parent), clock: timeLeft });
  }
  const given = Object.fromEntries(Object.entries(tags ?? {}).filter(([name]) => !startTagNamed(name)));
  const known = {
    ...playerTags('White', players.white),
    ...playerTags('Black', players.black),
    Result: game.result,
    ...startTags(rules, start),
    ...(timeControl && { TimeControl: timeControl }),
    Termination: terminationOf(game),
  };
  return { tags: { ...given, ...known }, start, nodes, problems: NONE };
};

const playerFrom = (name = '?', rating = ''): Player | null => {
  const isRated = /^\s*\d{1,5}\s*$/.test(rating);
  return (name === '?' || name === '') && !isRated ? null : { name, rating: isRated ? Number(rating) : null };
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

/** PGN has no time for the move that was never made, but a fallen flag means none was left. */
const withEnding = <V extends Variant>(game: Game<V>, ending: Ending): Game<V> => {
  const flagged = opposite(winner(ending) ?? opposite(game.position.turn));
  const clock = game.clock && ending.status === 'timeout' ? Object.freeze({ ...game.clock, [flagged]: 0 }) : game.clock;
  return amend(game, { ...ending, clock });
};

const unplayable = (ply: number, cause: string): Either<ChessError, never> =>
  left({ kind: 'unplayable-pgn', message: `Cannot load the game at ply ${ply}: ${cause}`, ply });

/**
 * A PGN's main line as a `Game`, with every move and the file's result. It is never cut short: a null move, or a
 * mistake that cost moves of the main line, is an error that names the ply.
 *
 * @example unwrap(toGame(parsePgn('1. e4 e5 1-0')[0])).result // '1-0'
 */
export const toGame = <V extends Variant = Standard>(
  pgn: PgnGame,
  options: ToGameOptions<V> = {},
): Either<ChessError, Game<V>> => {
  const checked = readOptions(options, ['rules', 'policy']);
  if (checked._tag === 'Left') return checked;
  const { rules = STANDARD, policy } = options;
  const { tags, start } = pgn;
  const line = pathTo(pgn, lineEnd(pgn)).map((id) => pgn.nodes[id]!);
  const pass = line.findIndex(({ san }) => san === NULL_MOVE);
  if (pass >= 0) return unplayable(pass + 1, 'it is a null move');
  const cut = pgn.problems.find(({ cutsMainLine }) => cutsMainLine);
  if (cut) return unplayable(line.length + 1, `${cut.message} (line ${cut.line}, column ${cut.column})`);
  if (!start) return unplayable(1, 'only its tags were read');
  if (start.variant !== rules.name) return unplayable(1, `it is a game of ${start.variant}, so pass those rules`);

  const result = readResult(tags.Result ?? '*') ?? '*';
  const ending = endingFrom(tags.Termination ?? '', result);
  return pipe(
    replayGame(rules, {
      start: start as Position<V>,
      moves: line.map(({ san, clock }) => ({ move: san, timeLeft: clock })),
      players: { white: playerFrom(tags.White, tags.WhiteElo), black: playerFrom(tags.Black, tags.BlackElo) },
      // Tags such as "15 min. + 10 s. per move" are common, and no reason to refuse a game.
      timeControl: pipe(
        parseTimeControl(tags.TimeControl ?? null),
        getOrElseW(() => null),
      ),
      policy,
    }),
    map((game) => (ending ? withEnding(game, ending) : withRecordedResult(rules, game, result))),
  );
};
