import type { ScoredLine } from '../../core/engine/options.js';
import { aColor, anArray, aPosition, expectation, isFields } from '../../core/input/fields.js';
import { checkArgument } from '../../core/input/options.js';
import type { SanOptions } from '../../core/notation/languages.js';
import type { Rules } from '../../core/rules/rules.js';
import { checkRules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';
import type { Move } from '../../core/values/move.js';
import type { Color, Position, Variant } from '../../core/values/position.js';

const aScoredLine = /* @__PURE__ */ expectation<ScoredLine>(
  'a line with its score and mate',
  (value) => isFields(value) && typeof value.score === 'number' && value.mate !== undefined,
);

/**
 * A score as people read it, from White's side: `+0.35`, `-1.20`, `#3` or `#-2`, and `1-0` or `0-1` once it is won.
 *
 * @param turn The side to move, for whom engines give their scores.
 */
export function formatScore(line: Pick<ScoredLine, 'score' | 'mate'>, turn: Color): string {
  const { score, mate } = checkArgument('line', line, aScoredLine);
  const sign = checkArgument('turn', turn, aColor) === 'white' ? 1 : -1;
  if (mate === 0) return sign * score > 0 ? '1-0' : '0-1';
  if (mate !== null) return `#${sign * mate}`;
  return `${sign * score > 0 ? '+' : ''}${((sign * score) / 100).toFixed(2)}`;
}

/** Legal moves from a position in numbered SAN, such as `1... e5 2. Nf3`, with the options of `toSan`. It throws on an illegal one. */
export function formatLine<V extends Variant>(
  rules: Rules<V>,
  from: Position<V>,
  line: readonly Move<V>[],
  options?: SanOptions,
): string {
  checkRules(rules);
  checkArgument('from', from, aPosition);
  checkArgument('line', line, anArray);
  let position = from;
  const words = line.map((move, index) => {
    const { turn, fullmoves } = position;
    const played = unwrap(rules.describeMove(position, move));
    const spelled = options && rules.toSan(position, move, options);
    // A language may need a fairy piece's letter for another piece.
    const san = !spelled ? played.san : spelled._tag === 'Right' ? spelled.right : rules.toUci(played.move);
    position = played.position;
    if (turn === 'white') return `${fullmoves}. ${san}`;
    return index === 0 ? `${fullmoves}... ${san}` : san;
  });
  return words.join(' ');
}
