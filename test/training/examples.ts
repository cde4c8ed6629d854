import { readFileSync } from 'node:fs';
import { mainline, parsePgn } from 'tabiya/pgn';
import { featuresOf, isQuiet } from './model.js';

const RESULTS = { '1-0': 1, '1/2-1/2': 0.5, '0-1': 0 };

/** A lead of this many centipawns gives odds of e to 1. */
export const SCALE = 125;
export const expectedScore = (centipawns) => 1 / (1 + Math.exp(-centipawns / SCALE));

/** How much of a position's outlook is carried back from the next ply. */
const PERSISTENCE = 0.92;

/**
 * A game's quiet positions, each with the score that White should expect. One result is a noisy label for them all,
 * so it is blended with the searches' scores on the way there, as in TD(λ).
 */
const examplesOf = (pgn) => {
  const result = RESULTS[pgn.tags.Result];
  const examples = [];
  let outlook = result;
  let reply = '#';
  for (const { position, evaluation, san } of mainline(pgn).toReversed()) {
    if (evaluation) {
      const standing = expectedScore(evaluation.pawns * 100);
      outlook = standing + PERSISTENCE * (outlook - standing);
      // A capture or a check that was played may have begun a combination, which is the search's to find.
      const features = !/[x=+#]/.test(reply) && isQuiet(position) && featuresOf(position);
      if (features) examples.push({ features, target: outlook, result });
    }
    reply = san;
  }
  return examples;
};

/** The examples of each game in files written by self-play.ts. */
export const loadGames = (files) => files.flatMap((file) => parsePgn(readFileSync(file, 'utf8')).map(examplesOf));
