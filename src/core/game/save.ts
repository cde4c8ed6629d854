import type { Rules } from '../rules/rules.js';
import type { Variant } from '../values/position.js';
import { gameArgument } from './check-game.js';
import type { Game } from './game.js';
import { formatTimeControl } from './time-control.js';

export const SAVE_VERSION = 1;

const unless = <A>(usual: A, value: A): A | undefined => (value === usual ? undefined : value);

export const saveGame = <V extends Variant>(rules: Rules<V>, given: Game<V>): string => {
  const game = gameArgument(rules, given);
  const { start, history, future, players, clock, tags } = game;
  const line = [...history, ...future];
  const { initialPosition } = rules;
  // A field that holds its usual value is left out.
  return JSON.stringify({
    saveVersion: SAVE_VERSION,
    variant: rules.name,
    fen: start === initialPosition ? undefined : unless(rules.toFen(initialPosition), rules.toFen(start)),
    moves: line.map(({ san }) => san).join(' '),
    undone: unless(0, future.length),
    times: line.some(({ timeLeft }) => timeLeft !== null) ? line.map(({ timeLeft }) => timeLeft) : undefined,
    status: game.status,
    reason: unless(null, game.reason),
    result: game.result,
    players: players.white || players.black ? players : undefined,
    clock: clock ? { ...clock, control: formatTimeControl(clock.control) ?? clock.control } : undefined,
    drawOffer: unless(null, game.drawOffer),
    takebackRequest: unless(null, game.takebackRequest),
    policy: game.policy,
    autoQueen: unless(true, game.autoQueen),
    tags: Object.keys(tags).length > 0 ? tags : undefined,
    comment: unless(null, game.comment),
    comments: line.some(({ comment }) => comment !== null) ? line.map(({ comment }) => comment) : undefined,
    importedEnding: unless(null, game.importedEnding),
  });
};
