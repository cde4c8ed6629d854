import type { ReactElement } from 'react';
import { SparePiece } from 'react-chessboard';
import type { Color, Position, Rules, Variant } from 'tabiya';
import type { MoveEntry } from 'tabiya/react';
import { pieceType } from './piece-art.js';
import { pieceName, sideName } from './speech.js';

interface PocketProps {
  readonly rules: Rules;
  readonly position: Position<Variant>;
  readonly color: Color;
  readonly entry: MoveEntry<Variant>;
}

type Pockets = Readonly<Record<Color, Readonly<Record<string, number>>>>;

export const pocketsOf = ({ extra }: Position<Variant>): Pockets | undefined =>
  (extra as { readonly pockets?: Pockets } | null)?.pockets;

/** The pieces that a side may drop. Nothing, in a variant without pockets. */
export function Pocket({ rules, position, color, entry }: PocketProps): ReactElement | null {
  const pocket = pocketsOf(position)?.[color];
  if (!pocket) return null;
  const kinds = Object.keys(rules.definition.pieces).filter((kind) => kind in pocket);
  const { held } = entry;
  return (
    <fieldset className="pocket" aria-label={`${sideName(color)}’s pocket`}>
      {kinds.map((kind) => {
        const count = pocket[kind] ?? 0;
        const isHeld = held?.color === color && 'drop' in held && held.drop === kind;
        return (
          <button
            key={kind}
            type="button"
            disabled={count === 0}
            aria-pressed={isHeld}
            aria-label={`${color} ${pieceName(rules, kind)}, ${count} in the pocket`}
            data-count={count}
            onClick={() => (isHeld ? entry.cancel() : entry.hold({ color, drop: kind }))}
          >
            <span aria-hidden="true" inert={count === 0} data-grip={color}>
              <SparePiece pieceType={pieceType(color, kind)} />
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
