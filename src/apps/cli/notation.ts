import { Option } from 'commander';
import { languages, type MoveInput, type Position, type Rules, type SanOptions, unwrap, type Variant } from 'tabiya';

/** `--language CODE`, or another flag that takes a language. */
export const languageOption = (description: string, flag = '--language'): Option =>
  new Option(`${flag} <code>`, `${description} (default: en)`).choices(languages);

export const figurinesOption = (): Option => new Option('--figurines', 'write ♘f3 for Nf3');

/** The numbers, results and `e.p.` that stand among moves. */
const NOT_A_MOVE = /^(1-0|0-1|1\/2-1\/2|\*|e\.p\.[+#]?|\.*)$/;

/** The words of a line. Move numbers and a result are dropped, so that a game's score can be pasted in. */
export const wordsOf = (line: string): string[] =>
  line
    .split(/\s+/)
    .map((word) => word.replace(/^\d+\.+/, ''))
    .filter((word) => !NOT_A_MOVE.test(word));

/** A legal move as the user has asked to see it. It is in coordinates if the language needs its piece's letter for another. */
export function spell(
  rules: Rules,
  position: Position<Variant>,
  move: MoveInput<Variant>,
  { language, figurines }: SanOptions,
): string {
  const san = rules.toSan(position, move, { language, figurines });
  return san._tag === 'Right' ? san.right : rules.toUci(unwrap(rules.describeMove(position, move)).move);
}
