import { newGame, unwrap } from 'tabiya';
import { step } from 'tabiya/machines';

/** An event in short: `'e4'` and `'e4@3000'` are moves, the second with its time. */
const toEvent = (event) => {
  if (typeof event !== 'string') return [event];
  return event.split(' ').map((word) => {
    const [move, at] = word.split('@');
    return { type: 'move', move, ...(at && { at: Number(at) }) };
  });
};

/** The game after these events, every one of which must be accepted. */
export const after = (game, ...events) =>
  events.flatMap(toEvent).reduce((next, event) => unwrap(step(next, event)), game);

export const gameOf = (options, ...events) => after(unwrap(newGame(options)), ...events);

/** The game after some moves, in the variant of this kit. */
export const playedIn = (kit, options, moves) =>
  moves.split(' ').reduce((game, move) => unwrap(kit.playMove(game, move)), unwrap(kit.newGame(options)));

/** The error with which an event is refused, or undefined if it is accepted. */
export const refusal = (game, event) => step(game, toEvent(event)[0]).left;

export const ending = ({ status, reason, result }) => [status, reason, result];

export const sans = (plies) => plies.map(({ san }) => san).join(' ');

export const jsonCopy = (value) => JSON.parse(JSON.stringify(value));

export const deepFreeze = (value) => {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
};

export const isDeeplyFrozen = (value) =>
  typeof value !== 'object' || !value || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

export const FOOLS_MATE = 'f3 e5 g4 Qh4#';

/** Four plies that bring the starting position back. */
export const SHUFFLE = 'Nc3 Nc6 Nb1 Nb8';
