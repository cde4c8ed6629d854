import { positionKey, unwrap } from 'tabiya';

// Searches for a win that use only the moves of the rules, and nothing of the proofs that they check.

const successors = (rules, position) => rules.legalMoves(position).map((move) => unwrap(rules.play(position, move)));

/** Whether a side wins in any of the `limit` nearest positions. */
export const winsNearby = (rules, start, color, limit) => {
  const reached = new Map([[positionKey(start), start]]);
  for (const position of reached.values()) {
    const next = successors(rules, position);
    if (next.length === 0 && rules.outcome(position).winner === color) return true;
    if (reached.size < limit) for (const child of next) reached.set(positionKey(child), child);
  }
  return false;
};

/** The positions of a random game that a side wins, or null if many tries give none. The same on every run. */
export const randomWin = (rules, start, color) => {
  let seed = 1;
  for (let game = 0; game < 400; game++) {
    const line = [start];
    for (let moves = rules.legalMoves(start); moves.length > 0 && line.length < 400; ) {
      seed = (seed * 48271) % 2147483647;
      line.push(unwrap(rules.play(line.at(-1), moves[seed % moves.length])));
      moves = rules.legalMoves(line.at(-1));
    }
    if (rules.outcome(line.at(-1))?.winner === color) return line;
  }
  return null;
};
