import { type Either, left, right } from '#either';
import type { Rules } from '../../rules/rules.js';
import { type PgnProblem, problemAt, type RulesError } from '../../values/errors.js';
import type { Position, Variant } from '../../values/position.js';
import { chess960 } from '../../variants/chess960.js';
import { isStandard, rulesNamed, startTags, whyUnknown } from '../variant-tag.js';
import type { Header } from './header.js';

export interface Start {
  readonly rules: Rules;
  readonly position: Position<Variant>;
}

/** Sets up each game of one file from its `Variant` and `FEN` tags. */
export class Starts {
  private readonly rulesByTag = new Map<string, Rules>();

  constructor(private readonly variants: readonly Rules[]) {}

  setUp({ tags, variantAt, fenAt }: Header): Either<PgnProblem, Start> {
    const { Variant: name = '', FEN: fen = '' } = tags;
    const rules = this.rulesByTag.get(name) ?? rulesNamed(name, this.variants);
    if (!rules) return left(problemAt(variantAt, 'pgn-variant', whyUnknown(name), true));
    // Spellings are endless, and memory must stay constant.
    if (this.rulesByTag.size < 100) this.rulesByTag.set(name, rules);
    if (fen.trim() === '') return right({ rules, position: rules.initialPosition });

    const parsed = rules.parseFen(fen);
    if (parsed._tag === 'Right') return right({ rules, position: parsed.right });
    // Several programs write Chess960 games with no Variant tag.
    const shuffled = isStandard(rules) ? chess960.parseFen(fen) : parsed;
    if (shuffled._tag === 'Left') {
      const cause = parsed.left as RulesError;
      return left(problemAt(fenAt, 'pgn-fen', `Bad FEN tag: ${cause.message}`, true, cause));
    }
    tags.Variant = startTags(chess960, shuffled.right as typeof chess960.initialPosition).Variant!;
    return right({ rules: chess960, position: shuffled.right });
  }
}
