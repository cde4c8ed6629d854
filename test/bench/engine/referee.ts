import { startStockfish } from './stockfish.js';

const PROBE_EVERY = 4;
const DECISIVE = 500;
const LEVEL = 10;

export const adjudicationRule =
  `Every ${PROBE_EVERY} plies a separate full-strength Stockfish searches to depth 10. Two probes in a row of ` +
  `${DECISIVE} cp or more win for that side. From move 50, four in a row within ${LEVEL} cp draw.`;

/** Ends hopeless and dead games by `adjudicationRule`. It does not know who plays which side. */
export const startReferee = async () => {
  const engine = await startStockfish();
  let scores = [];
  const allOfLast = (count, holds) => scores.length >= count && scores.slice(-count).every(holds);
  return {
    newGame: () => {
      scores = [];
      return engine.newGame();
    },
    verdict: async (game) => {
      // Games begin with White, so the score is White's.
      if (game.history.length % PROBE_EVERY !== 0) return null;
      scores.push((await engine.go(game, 'depth 10')).score);
      if (allOfLast(2, (score) => score >= DECISIVE)) return '1-0';
      if (allOfLast(2, (score) => score <= -DECISIVE)) return '0-1';
      return game.position.fullmoves >= 50 && allOfLast(4, (score) => Math.abs(score) <= LEVEL) ? '1/2-1/2' : null;
    },
  };
};
