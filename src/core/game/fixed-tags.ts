import { quote } from '../values/errors.js';
import { isSamePosition, type Variant } from '../values/position.js';
import type { Game, GameRules, GameRulesWithFen } from './game.js';
import { formatTimeControl, parseTimeControl } from './time-control.js';

// Some tags are written from the game itself, so any other value that is set for one would be lost in silence.

/** A variant's name as it is compared: case, spaces and hyphens do not count. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

export const goesByName = (
  { name, definition }: Pick<GameRules<Variant>, 'name' | 'definition'>,
  tag: string,
): boolean => [name, ...(definition.pgnNames ?? [])].some((own) => plainName(own) === plainName(tag));

function contradiction<V extends Variant>(
  rules: GameRulesWithFen<V>,
  { result, start, clock }: Game<V>,
  name: string,
  value: string,
): string | false {
  if (name === 'Result') return value !== result && `its result is ${result}. To end it, send an event such as resign`;
  if (name === 'FEN') {
    const given = rules.parseFen(value);
    const isStart = given._tag === 'Right' && isSamePosition(given.right, start);
    return !isStart && 'it starts from another position. Give newGame the fen option';
  }
  if (name === 'Variant') {
    return !goesByName(rules, value) && `its rules are ${rules.name}. Use createGameKit for another variant`;
  }
  if (name !== 'TimeControl' || !clock) return false;
  const given = parseTimeControl(value);
  const own = formatTimeControl(clock.control);
  const isOwn = own === null || (given._tag === 'Right' && given.right && formatTimeControl(given.right) === own);
  return !isOwn && `its clock is set to ${own}`;
}

/** Why a tag may not have a value. */
export function whyNoTag<V extends Variant>(
  rules: GameRulesWithFen<V>,
  game: Game<V>,
  name: string,
  value: string,
): string | null {
  const cause = contradiction(rules, game, name, value);
  return cause ? `The ${name} tag cannot be ${quote(value)} in this game: ${cause}` : null;
}
