import type { Position, Rules, Variant } from 'tabiya';
import { createAnalysisKit } from 'tabiya/machines';
import { toPgn } from 'tabiya/pgn';
import { allVariants, chess960 } from 'tabiya/variants';
import { left, right } from '#either';
import { defaultRules, rulesOf, titleOf } from '../../setup/variants.js';
import type { Outcome } from '../../storage/slot.js';

/** A FEN begins with its ranks, and nothing in PGN has so many slashes in one word. */
export const isFen = (text: string): boolean => /^\s*[\w~]+(\/[\w~]*){3}/.test(text);

/** What a FEN can stand for: its position in the chosen variant, and in Chess960 if only that honours its castling. */
interface Readings {
  readonly chosen: Position<Variant> | null;
  readonly shuffled: Position<Variant> | null;
}

export function readFen(rules: Rules, fen: string): Outcome<Readings> {
  const [chosen, shuffled] = [rules.parseFen(fen), chess960.parseFen(fen)];
  const kept = chosen._tag === 'Right' ? chosen.right.castling.length : -1;
  const mayBeShuffled = chosen._tag === 'Right' ? !!rules.definition.castling : rules === defaultRules;
  if (mayBeShuffled && shuffled._tag === 'Right' && shuffled.right.castling.length > kept)
    return right({ chosen: chosen._tag === 'Right' ? chosen.right : null, shuffled: shuffled.right });
  if (chosen._tag === 'Right') return right({ chosen: chosen.right, shuffled: null });
  const isForeign = rules.parseSetup(fen)._tag === 'Left';
  const other = isForeign && allVariants.find((variant) => variant.parseFen(fen)._tag === 'Right');
  return other ? left({ message: `${chosen.left.message}. It can be read as ${titleOf(other)}.` }) : chosen;
}

/** The PGN of a game that has only its start. */
export function pgnFrom(start: Position<Variant>): string {
  const rules = rulesOf(start);
  const { analysisReducer, initialAnalysis } = createAnalysisKit(rules);
  return toPgn(analysisReducer(initialAnalysis, { type: 'analysis/reset', fen: rules.toFen(start) }).game);
}
