import type { ReactElement } from 'react';
import type { Piece, Rules, Variant } from 'tabiya';
import { PieceArt } from '../board/piece-art.js';
import { pieceName } from '../board/speech.js';

interface CapturesProps {
  readonly rules: Rules;
  /** The pieces that one side has taken. */
  readonly pieces: readonly Piece<Variant>[];
}

export function Captures({ rules, pieces }: CapturesProps): ReactElement | null {
  const [first] = pieces;
  if (!first) return null;
  const piles = Object.keys(rules.definition.pieces)
    .map((kind) => ({ kind, count: pieces.filter((piece) => piece.kind === kind).length }))
    .filter(({ count }) => count > 0);
  const spoken = piles.map(({ kind, count }) => `${count} ${pieceName(rules, kind)}${count > 1 ? 's' : ''}`);
  return (
    <span className="captures" role="img" aria-label={`Captured: ${spoken.join(', ')}`}>
      {piles.map(({ kind, count }) => (
        <span key={kind} data-count={count}>
          <PieceArt rules={rules} color={first.color} kind={kind} />
        </span>
      ))}
    </span>
  );
}
