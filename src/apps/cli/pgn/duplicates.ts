import { hash } from 'node:crypto';
import { positionKey } from 'tabiya';
import { lineEnd, type PgnGameWithText, pathTo } from 'tabiya/pgn';
import { nameWords } from './criteria.js';

/** What two games must share to be the same: their moves, or those and their players too. */
export type Sameness = 'moves' | 'game';

/** Sources write `Carlsen, Magnus` or `Carlsen,M.`, so after a comma only the first letter counts. */
function shortName(name = ''): string {
  const [surname, forenames] = name.split(',');
  return `${nameWords(surname).join('-')},${nameWords(forenames)[0]?.charAt(0) ?? ''}`;
}

/** A hash that two games share when one is a duplicate of the other. Notes, variations and layout do not count. */
export function identityOf(game: PgnGameWithText, sameness: Sameness): string {
  const { tags, start, nodes, problems, text } = game;
  const moves = pathTo(game, lineEnd(game)).map((id) => nodes[id]?.san);
  // With its moves unknown, or none to tell it by, a game is only the same as a copy of itself.
  const facts =
    start === null || moves.length === 0 || problems.some(({ cutsMainLine }) => cutsMainLine)
      ? text.split(/\s+/)
      : [
          start.variant,
          positionKey(start),
          ...moves,
          ...(sameness === 'game' ? [tags.White, tags.Black].map(shortName) : []),
        ];
  return hash('sha1', facts.join(' '), 'base64');
}

/** The identities of the games so far. One `Set` holds only 16 million. */
export class SeenGames {
  private readonly sets: Set<string>[] = [];

  /** Whether this is the first game with its identity. */
  isNew(identity: string): boolean {
    const shelf = identity.charCodeAt(0);
    const set = this.sets[shelf] ?? new Set();
    this.sets[shelf] = set;
    return set.size < set.add(identity).size;
  }
}
