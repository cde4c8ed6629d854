import type { CSSProperties } from 'react';
import { LEVEL_A } from '../../core/board/geometry.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Color, Position, Variant } from '../../core/values/position.js';
import type { Grip } from './grip.js';
import { type Marks, styleOf } from './marks.js';
import type { MoveEntry } from './use-move-entry.js';

interface ChessboardPiece {
  /** Colour and letter, such as `wN`. */
  readonly pieceType: string;
}

interface PieceArgs {
  readonly isSparePiece: boolean;
  readonly piece: ChessboardPiece;
  readonly square: string | null;
}

/** The `options` of react-chessboard 5, spelt out here so that the package need not be installed. */
export interface ChessboardProps {
  readonly position: Record<string, ChessboardPiece>;
  readonly boardOrientation: Color;
  readonly chessboardRows: number;
  readonly chessboardColumns: number;
  readonly squareStyles: Record<string, CSSProperties>;
  readonly arrows: { startSquare: string; endSquare: string; color: string }[];
  readonly canDragPiece: (args: PieceArgs) => boolean;
  readonly onPieceDrag: (args: PieceArgs) => void;
  readonly onPieceDragCancel: () => void;
  readonly onPieceDrop: (args: {
    readonly piece: ChessboardPiece & { readonly isSparePiece: boolean };
    readonly sourceSquare: string;
    readonly targetSquare: string | null;
  }) => boolean;
  readonly onSquareClick: (args: { readonly square: string }) => void;
  readonly onMouseOutSquare: () => void;
  readonly onSquareRightClick: () => void;
}

/** One level of a position. On a 3D board, `prefix` is the level's letter, which begins the names of its squares. */
export interface Level {
  readonly prefix: string;
  readonly pieces: ChessboardProps['position'];
}

export function levelPrefixes<V extends Variant>({ definition }: Rules<V>): string[] {
  const { levels = 1 } = definition.board;
  return levels === 1 ? [''] : Array.from({ length: levels }, (_, level) => String.fromCharCode(LEVEL_A + level));
}

export const levelsOf = <V extends Variant>(rules: Rules<V>, board: Position<V>['board']): Level[] =>
  levelPrefixes(rules).map((prefix) => {
    const pieces: Level['pieces'] = {};
    rules.squares.forEach((square, index) => {
      const letter = board.charAt(index);
      if (letter === '.' || !square.startsWith(prefix)) return;
      const upper = letter.toUpperCase();
      pieces[square.slice(prefix.length)] = { pieceType: (letter === upper ? 'w' : 'b') + upper };
    });
    return { prefix, pieces };
  });

const colorOf = ({ pieceType }: ChessboardPiece): Color => (pieceType.startsWith('w') ? 'white' : 'black');

interface BoardState<V extends Variant> {
  readonly rules: Rules<V>;
  readonly orientation: Color;
  readonly marks: Marks<V>;
  readonly entry: MoveEntry<V>;
  readonly mayHold: (color: Color) => boolean;
  readonly noteDrag: () => void;
}

export function chessboardProps<V extends Variant>(
  { prefix, pieces }: Level,
  { rules, orientation, marks, entry, mayHold, noteDrag }: BoardState<V>,
): ChessboardProps {
  const gripOf = ({ isSparePiece, piece, square }: PieceArgs): Grip<V> =>
    isSparePiece
      ? { color: colorOf(piece), drop: piece.pieceType.slice(1).toLowerCase() }
      : { color: colorOf(piece), from: prefix + square };
  const marked = (Object.keys(marks) as V['square'][]).filter((square) => square.startsWith(prefix));
  return {
    position: pieces,
    boardOrientation: orientation,
    chessboardRows: rules.definition.board.ranks,
    chessboardColumns: rules.definition.board.files,
    squareStyles: Object.fromEntries(
      marked.map((square) => [square.slice(prefix.length), styleOf(marks[square] ?? [])]),
    ),
    arrows: [],
    canDragPiece: ({ piece }) => mayHold(colorOf(piece)),
    onPieceDrag: (args) => entry.hold(gripOf(args)),
    onPieceDragCancel: entry.cancel,
    // react-chessboard keeps the handler from when the drag began, so this one reads nothing from the render.
    onPieceDrop: ({ piece, sourceSquare, targetSquare }) => {
      const grip = gripOf({ isSparePiece: piece.isSparePiece, piece, square: sourceSquare });
      return entry.release(grip, targetSquare === null ? null : prefix + targetSquare);
    },
    onSquareClick: ({ square }) => entry.press(prefix + square),
    onMouseOutSquare: noteDrag,
    onSquareRightClick: entry.cancel,
  };
}
