import type { Variant } from 'tabiya';
import { type Analysis, createAnalysisKit } from 'tabiya/machines';
import { type PgnGame, parsePgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { flatMap, left, map, right } from '#either';
import type { Start } from '../setup/game-fields.js';
import { defaultRules, rulesOf, rulesOfSave } from '../setup/variants.js';
import type { Outcome, Slot } from '../storage/slot.js';

export const analysisSlot: Slot<Analysis<Variant>> = {
  key: 'tabiya.analysis',
  noun: 'analysis',
  read: (text) =>
    flatMap(
      rulesOfSave<{ game?: { start?: { variant?: unknown } } }>(text, (save) => save?.game?.start?.variant),
      (rules) => createAnalysisKit(rules).loadAnalysis(text),
    ),
  write: (analysis) => createAnalysisKit(rulesOf(analysis.position)).saveAnalysis(analysis),
};

export const analysisOf = (game: PgnGame): Outcome<Analysis<Variant>> =>
  createAnalysisKit(game.start ? rulesOf(game.start) : defaultRules).newAnalysis({ game });

/** A FEN begins with its ranks, and nothing in PGN has so many slashes in one word. */
const isFen = (text: string): boolean => /^\s*[\w~]+(\/[\w~]*){3}/.test(text);

/** The games in a PGN text. A FEN, or no text at all, gives one empty game of the chosen variant. */
export function readGames(text: string, { rules, fen }: Start): Outcome<readonly PgnGame[]> {
  if (text.trim() === '' || isFen(text)) {
    const started = createAnalysisKit(rules).newAnalysis({ fen: text.trim() || fen });
    return map(({ game }: Analysis<Variant>) => [game])(started);
  }
  const games = parsePgn(text, { variants: allVariants });
  if (games.some(({ start, nodes, problems }) => start && (nodes.length > 1 || problems.length === 0)))
    return right(games);
  const problem = games[0]?.problems[0];
  return left({ message: problem ? `Line ${problem.line}: ${problem.message}` : 'This text holds no game and no FEN' });
}
