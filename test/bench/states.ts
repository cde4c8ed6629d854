import { legalMoves, newGame, play, playMove, unwrap } from 'tabiya';

export const revived = (value) => JSON.parse(JSON.stringify(value));

export const frozen = (value) => {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
};

/** A seeded random game of this many plies, and a move to play next. */
export const longGame = (plies) => {
  for (let seed = 1; ; seed++) {
    let game = unwrap(newGame({ policy: 'fide' }));
    let state = seed;
    while (game.result === '*') {
      state = (state * 48271) % 2147483647;
      const moves = legalMoves(game.position);
      // Kings' and pieces' quiet moves make a game long; a pawn move now and then keeps it from the 75-move rule.
      const tries = moves.map((_, index) => moves[(state + index) % moves.length]);
      const wantsReset = game.position.halfmoves > 100;
      const move =
        tries.find((tried) => (unwrap(play(game.position, tried)).halfmoves === 0) === wantsReset) ?? tries[0];
      if (game.history.length === plies) return { game, move };
      game = unwrap(playMove(game, move));
    }
  }
};
