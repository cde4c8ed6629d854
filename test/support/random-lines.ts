import { isOver, legalMoves, newGame, playMove, unwrap } from 'tabiya';

/** Numbers from 0 up to 1, the same for the same seed (Park and Miller's generator). */
export const seededRandom = (seed) => {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
};

/** Random games in SAN, each of which is still in play after its last move. */
export const randomLines = (count, plies, random) =>
  Array.from({ length: count }, () => {
    let game = unwrap(newGame());
    for (let tries = 0; game.history.length < plies; tries += 1) {
      if (tries > 100 * plies) throw new Error('Found no line that long');
      const moves = legalMoves(game.position);
      const next = unwrap(playMove(game, moves[Math.floor(random() * moves.length)]));
      game = isOver(next) ? unwrap(newGame()) : next;
    }
    return game.history.map(({ san }) => san);
  });
