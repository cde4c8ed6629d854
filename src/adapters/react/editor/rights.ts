import { FILE_A } from '../../../core/board/geometry.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { Wing } from '../../../core/values/move.js';
import type { Color, Setup, Variant } from '../../../core/values/position.js';

/** One of the four rights to castle, as a setup has it. */
export interface Right {
  readonly color: Color;
  readonly wing: Wing;
  /** Whether the king and a rook stand where they need to. */
  readonly isPossible: boolean;
  /** The letter of the setup's castling field that grants it, if one does. */
  readonly letter: string | undefined;
}

const inCaseOf = (color: Color, letter: string): string => (color === 'white' ? letter.toUpperCase() : letter);

const fileName = (file: number): string => String.fromCharCode(FILE_A + file);

/** The letter that stands for the outermost rook of a wing. */
export const wingLetter = ({ color, wing }: Pick<Right, 'color' | 'wing'>): string =>
  inCaseOf(color, wing === 'kingside' ? 'k' : 'q');

/** The files of the rooks that a king could castle with, as a castling field names them. */
function castlingRooks<V extends Variant>(rules: Rules<V>, { board }: Setup<V>, color: Color, wing: Wing): string[] {
  const { files } = rules.definition.board;
  const { rank = 1, rookFrom = ['a', fileName(files - 1)], shuffled } = rules.definition.castling ?? {};
  const corner = color === 'white' ? board.length - rank * files : (rank - 1) * files;
  const castlingRank = (letters: string): string => letters.slice(corner, corner + files);
  const [king, start] = [board, rules.initialPosition.board].map((letters) =>
    castlingRank(letters).indexOf(inCaseOf(color, 'k')),
  ) as [number, number];
  const isKingside = wing === 'kingside';
  const serves = (file: number): boolean =>
    shuffled ? file > king === isKingside : king === start && fileName(file) === rookFrom[isKingside ? 1 : 0];
  return [...castlingRank(board)].flatMap((letter, file) =>
    king >= 0 && letter === inCaseOf(color, 'r') && serves(file) ? inCaseOf(color, fileName(file)) : [],
  );
}

/** In FEN's order. None in a variant without castling. */
export const castlingRights = <V extends Variant>(rules: Rules<V>, setup: Setup<V>): Right[] =>
  (rules.definition.castling ? (['white', 'black'] as const) : []).flatMap((color) =>
    (['kingside', 'queenside'] as const).map((wing) => {
      const rooks = castlingRooks(rules, setup, color, wing);
      const names = rooks.length > 0 ? [wingLetter({ color, wing }), ...rooks] : [];
      return { color, wing, isPossible: names.length > 0, letter: names.find((name) => setup.castling.includes(name)) };
    }),
  );

/** The squares on which the side to move could take en passant, had the last move been a double step. */
export const enPassantSquares = <V extends Variant>(rules: Rules<V>, setup: Setup<V>): V['square'][] =>
  rules.squares.filter((enPassant, index) => {
    const position = setup.board[index] === '.' ? rules.toPosition({ ...setup, enPassant }) : null;
    return position?._tag === 'Right' && position.right.enPassant === enPassant;
  });
