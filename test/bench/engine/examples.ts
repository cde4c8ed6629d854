import { legalMoves, pieceAt, play, unwrap } from 'tabiya';
import { mainline, parsePgn } from 'tabiya/pgn';
import { scramble } from '../../../src/core/engine/scramble.js';
import { corpusFiles, readCorpus } from '../../support/corpus.js';
import { featuresOf, isQuiet, predict } from './model.js';

const FOLDERS = ['pgn/collections', 'pgn/annotated', 'pgn/online'];
const RESULTS = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };
const BOOK_PLIES = 8;
const LOWEST_RATING = 2000;

/** A lead of this many centipawns gives odds of e to 1. */
export const SCALE = 170;
export const expectedScore = (centipawns) => 1 / (1 + Math.exp(-centipawns / SCALE));

/** White's expected score by the evaluation that a move is annotated with, or null. */
const verdictOf = ({ evaluation, color }, tags) => {
  if (!evaluation) return null;
  if (tags.WhiteType !== 'program') {
    return evaluation.mate === null ? expectedScore(evaluation.pawns * 100) : Number(evaluation.mate > 0);
  }
  // Engine tournaments record centipawns for the mover, and depth 1 for a book move.
  return evaluation.depth > 1 ? expectedScore(evaluation.pawns * (color === 'white' ? 1 : -1)) : null;
};

const ALTERNATIVES = 4;

/** The features after a quiet move that was played, then after a few other quiet moves that lose nothing at once. */
const choiceAt = (position, played) => {
  if (!isQuiet(played.position)) return null;
  const options = [featuresOf(played.position)];
  const moves = [...legalMoves(position)];
  while (moves.length > 0 && options.length <= ALTERNATIVES) {
    const [move] = moves.splice(scramble(moves.length, position.fullmoves) % moves.length, 1);
    if (move.promotion || pieceAt(position, move.to)) continue;
    const next = unwrap(play(position, move));
    if (next.board !== played.position.board && isQuiet(next)) options.push(featuresOf(next));
  }
  return options.length > 1 && options.every(Boolean) ? { sign: position.turn === 'white' ? 1 : -1, options } : null;
};

const gameOf = (pgn) => {
  const { tags } = pgn;
  if (!(tags.Result in RESULTS) || tags.FEN || pgn.start?.variant !== 'standard' || pgn.problems.length) return [];
  const plies = mainline(pgn);
  const isAnnotated = plies.some((ply) => ply.evaluation);
  const isWeak = Math.min(Number(tags.WhiteElo), Number(tags.BlackElo)) < LOWEST_RATING;
  if (!isAnnotated && (isWeak || tags.Termination === 'Time forfeit')) return [];
  const moments = plies.slice(BOOK_PLIES, -1).map((ply, index) => {
    // A capture or a check that was played may have begun a combination, which is the search's to find.
    const isCalm = !/[x=+#]/.test(plies[BOOK_PLIES + index + 1].san) && isQuiet(ply.position);
    const features = isCalm ? featuresOf(ply.position) : null;
    const choice = features && !isWeak ? choiceAt(ply.position, plies[BOOK_PLIES + index + 1]) : null;
    return { features, choice, verdict: verdictOf(ply, tags), target: 0.5 };
  });
  return { result: RESULTS[tags.Result], moments, moves: plies.map((ply) => ply.san).join() };
};

/** The corpus's games between strong players or with evaluations, each once. */
export const loadGames = () => {
  const files = FOLDERS.flatMap((folder) => corpusFiles(folder, '.pgn'));
  const games = files.flatMap((file) => parsePgn(readCorpus(file)).flatMap(gameOf));
  return [...new Map(games.map((game) => [game.moves, game])).values()];
};

/** How much of a position's outlook is carried back from the next ply. */
const PERSISTENCE = 0.975;
const TRUST_IN_VERDICTS = 0.8;

/**
 * Sets each position's target. One result is a noisy label for all of a game's positions, so it is blended with how
 * the game stood on the way there, as in TD(λ): by the annotations if there are any, and by `weights` if not.
 */
export const label = ({ result, moments }, weights) => {
  let outlook = result;
  for (const moment of moments.toReversed()) {
    const { features, verdict } = moment;
    moment.target = verdict === null ? outlook : outlook + TRUST_IN_VERDICTS * (verdict - outlook);
    const standing = verdict ?? (features ? expectedScore(predict(weights, features)) : outlook);
    outlook = standing + PERSISTENCE * (outlook - standing);
  }
};
