import { createContext, memo, type ReactElement, use } from 'react';
import { defaultPieces, type PieceRenderObject } from 'react-chessboard';
import type { Color, Rules } from 'tabiya';
import { FairyArt, hasFairyArt } from './fairy-art.js';
import { pieceName } from './speech.js';

export const pieceType = (color: Color, kind: string): string => color.charAt(0) + kind.toUpperCase();

interface PieceArtProps {
  readonly rules: Rules;
  readonly color: Color;
  readonly kind: string;
}

// react-chessboard makes each piece a tab stop. Here the squares take the keyboard, as one stop.
const leaveTabOrder = (art: HTMLElement | null): void =>
  art?.closest('[aria-roledescription="draggable"]')?.removeAttribute('tabindex');

export const PieceArt = memo(({ rules, color, kind }: PieceArtProps): ReactElement => {
  const Standard = hasFairyArt(pieceName(rules, kind)) ? undefined : defaultPieces[pieceType(color, kind)];
  return (
    <span className="piece" aria-hidden="true" data-art={pieceType(color, kind)} ref={leaveTabOrder}>
      {Standard ? <Standard /> : <FairyArt color={color} name={pieceName(rules, kind)} letter={kind.toUpperCase()} />}
    </span>
  );
});

/** The piece on the square around it. Outside the squares, where a drag is drawn, it is the one in the player's hand. */
export const Carried = createContext<PieceArtProps | null>(null);

export function CarriedPiece(): ReactElement {
  const piece = use(Carried);
  return <>{piece && <PieceArt {...piece} />}</>;
}

/** A variant's pieces, as react-chessboard takes them. */
export const piecesOf = (rules: Rules): PieceRenderObject =>
  Object.fromEntries(
    (['white', 'black'] as const).flatMap((color) =>
      Object.keys(rules.definition.pieces).map((kind) => {
        const art = <PieceArt rules={rules} color={color} kind={kind} />;
        return [pieceType(color, kind), () => art];
      }),
    ),
  );
