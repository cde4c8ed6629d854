import { initialPosition, parseFen, play, unwrap } from 'tabiya';
import { expect } from 'vitest';

export const at = (fen) => unwrap(parseFen(fen));

/** The position after some moves, separated by spaces. */
export const after = (moves, start = initialPosition) =>
  moves.split(' ').reduce((position, move) => unwrap(play(position, move)), start);

/** A position from a drawn board, and the rest of its FEN. */
export const drawn = (picture, rest = 'w - -') => {
  const ranks = picture.trim().split('\n');
  return at(`${ranks.map((rank) => rank.replace(/\s/g, '').replace(/\.+/g, (gap) => gap.length)).join('/')} ${rest}`);
};

/** The error of a result that has to be a refusal. */
export const refusal = (result) => {
  expect(result._tag).toBe('Left');
  return result.left;
};
