import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Rules } from 'tabiya';
import { orExit, repeatable, variantOption, wholeNumber } from '../arguments.js';
import { type Criteria, type Days, daysOf, nameWords, type TagValue, YEAR_FIRST } from './criteria.js';
import type { Job } from './job.js';

export interface FilterOptions extends Criteria {
  readonly position?: string;
  readonly material?: readonly string[];
  readonly variant: Rules;
  readonly unique?: boolean;
  readonly uniqueMoves?: boolean;
  readonly count?: boolean;
}

const refuse = (message: string): never => {
  throw new InvalidArgumentError(message);
};

function aTagValue(text: string): TagValue {
  const [, name = '', caret, value = ''] =
    /^([^\s=^]+)(\^?)=(.*)$/.exec(text) ?? refuse('It looks like Site=London, or ECO^=B1.');
  return { name, value, isPrefix: caret === '^' };
}

const aName = (text: string): string => (nameWords(text).length > 0 ? text : refuse('A name has letters or digits.'));

const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'];
const aResult = (text: string): string =>
  RESULTS.includes(text) ? text : refuse(`The results are ${RESULTS.join(', ')}.`);

function aDate(text: string): Days {
  const [whole, , month = '1', day = '1'] = YEAR_FIRST.exec(text) ?? [];
  const isDate = whole === text && !(Number(month) > 12 || Number(day) > 31);
  return (isDate && daysOf(text)) || refuse('A date starts with its year, as 1972, 1972-07 or 1972.07.11.');
}

const aRating = wholeNumber(1, 9999);

export const addFilterOptions = (command: Command): Command =>
  command
    .option('--tag <name=value>', 'a tag has this value, or with ^= starts with it (repeatable)', repeatable(aTagValue))
    .option('--player <name>', "either player's name has these words (repeatable)", repeatable(aName))
    .option('--white <name>', "White's name has these words (repeatable)", repeatable(aName))
    .option('--black <name>', "Black's name has these words (repeatable)", repeatable(aName))
    .option('--min-elo <rating>', 'both players are rated at least this', aRating)
    .option('--max-elo <rating>', 'both players are rated at most this', aRating)
    .option('--since <date>', 'played in this year, month or day, or later', aDate)
    .option('--until <date>', 'played in this year, month or day, or earlier', aDate)
    .option('--result <result>', '1-0, 0-1, 1/2-1/2 or * (repeatable)', repeatable(aResult))
    .option('--position <fen>', 'the main line reaches this position, by any order of moves')
    .option(
      '--material <pieces>',
      'the main line comes to these pieces, as KRPvKR or KRPkr (repeatable)',
      repeatable(String),
    )
    .addOption(variantOption('the variant of --position and --material'))
    .option('--unique', 'drop a game with the same moves and players as an earlier one')
    .addOption(new Option('--unique-moves', 'drop a game with the same moves, whoever played it').conflicts('unique'))
    .option('--count', 'print only the number of games');

/** `KRPvKR`, as endgame tables are named, in FEN's letters. A slip would find no game and say nothing, so it is refused. */
function lettersOf(material: string, { name, definition }: Rules, command: Command): string {
  const [, white, black] = /^([A-Z]+)v([A-Z]+)$/.exec(material) ?? [];
  const letters = white && black ? white + black.toLowerCase() : material;
  const stranger = [...letters].find((letter) => !Object.hasOwn(definition.pieces, letter.toLowerCase()));
  if (stranger) command.error(`error: the material ${material} has '${stranger}', which is no piece in ${name}`);
  if (
    letters === '' ||
    (['standard', 'chess960'].includes(name) && !(letters.includes('K') && letters.includes('k')))
  ) {
    command.error(`error: the material '${material}' must list every piece, both kings too, as KRPvKR or KRPkr`);
  }
  return letters;
}

export function filterJob(options: FilterOptions, command: Command): Job {
  const { position: fen, material: pieces, variant, unique: isUnique, uniqueMoves, count, ...criteria } = options;
  const position = fen === undefined ? undefined : orExit(command, variant.parseFen(fen));
  const material = pieces?.map((each) => lettersOf(each, variant, command));
  if (command.getOptionValueSource('variant') === 'cli' && !position && !material) {
    command.error(
      'error: --variant needs --position or --material. To pick the games of a variant, use --tag Variant=NAME.',
    );
  }
  const unique = uniqueMoves ? 'moves' : isUnique ? 'game' : undefined;
  const tagsOnly = !position && !material && !unique;
  const checkOnly = !tagsOnly && !unique;
  return { read: { tagsOnly, checkOnly, position, material }, criteria, unique, write: count ? 'nothing' : 'text' };
}
