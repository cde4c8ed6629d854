import type { Language, Position, Rules, Variant } from 'tabiya';
import { type PgnGame, walk } from 'tabiya/pgn';

/** English SAN to the same in another language, or to null where a variant's own piece has one of its letters. */
export type Spelling = ReadonlyMap<string, string | null>;

const ENGLISH: Spelling = new Map();

/** By variant and language. A move's spelling depends on its text alone, so each is worked out once. */
const spellings = new Map<string, Map<string, string | null>>();

/** How a game's moves are written in a language. A game that the language cannot write stays English throughout. */
export function spellingOf(rules: Rules, game: PgnGame, language: Language): Spelling {
  if (language === 'en') return ENGLISH;
  const key = `${rules.name} ${language}`;
  const spelling = spellings.get(key) ?? new Map<string, string | null>().set('', '').set('--', '--');
  spellings.set(key, spelling);
  if (!game.nodes.every(({ san }) => spelling.has(san))) {
    const positions: Position<Variant>[] = [];
    for (const { id, parent, san, position } of walk(game, { variants: [rules] })) {
      positions[id] = position;
      if (spelling.has(san)) continue;
      const written = rules.toSan(positions[parent ?? 0] as Position<Variant>, san, { language });
      spelling.set(san, written._tag === 'Right' ? written.right : null);
    }
  }
  return game.nodes.some(({ san }) => spelling.get(san) === null) ? ENGLISH : spelling;
}
