import type { Rules, Variant } from 'tabiya';
import type { GameSoFar } from 'tabiya/players';
import { type Either, left, right } from '#either';

/** Reads the words after `position`. The GUI judges draws, so moves may go on past one. */
export function readPosition(rules: Rules, words: readonly string[]): Either<string, GameSoFar<Variant>> {
  const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
  const [kind, ...fen] = words.slice(0, movesAt);
  if (kind !== 'fen' && (kind !== 'startpos' || fen.length > 0))
    return left('position needs startpos or fen FEN, and then any moves after the word moves');
  const start = kind === 'fen' ? rules.parseFen(fen.join(' ')) : right(rules.initialPosition);
  if (start._tag === 'Left') return left(start.left.message);

  const history: GameSoFar<Variant>['history'][number][] = [];
  let position = start.right;
  for (const word of words.slice(movesAt + 1)) {
    const played = rules.describeMove(position, word);
    if (played._tag === 'Left') return left(`Ply ${history.length + 1}: ${played.left.message}`);
    position = played.right.position;
    history.push({ move: played.right.move, position });
  }
  return right({ start: start.right, history, position });
}
