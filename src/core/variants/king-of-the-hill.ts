import type { Board } from '../board/board.js';
import { fileOf, levelOf, NO_SQUARE, rankOf } from '../board/geometry.js';
import type { Outcome } from '../values/move.js';
import { builtIn, type OnStandardBoard, type VariantRules } from './built-in.js';
import { lichessBase, winFor } from './lichess.js';

export type KingOfTheHill = OnStandardBoard<'kingOfTheHill'>;

const isMiddle = (coordinate: number, length: number): boolean => Math.abs(2 * coordinate + 1 - length) <= 1;

const isOnHill = ({ geometry }: Board, king: number): boolean =>
  king !== NO_SQUARE &&
  isMiddle(fileOf(geometry, king), geometry.files) &&
  isMiddle(rankOf(geometry, king), geometry.ranks) &&
  isMiddle(levelOf(geometry, king), geometry.levels);

const winOnHill = (board: Board, side: number): Outcome | null =>
  isOnHill(board, board.kings[side]!) ? winFor(side, 'reaching-the-centre') : null;

/** Chess in which a king also wins by reaching d4, e4, d5 or e5. */
export const kingOfTheHill: VariantRules<KingOfTheHill> = /* @__PURE__ */ (() =>
  builtIn({
    ...lichessBase,
    name: 'kingOfTheHill',
    pgnNames: ['King of the Hill', 'KotH'],
    hooks: { ending: (board) => winOnHill(board, board.side ^ 1) ?? winOnHill(board, board.side) },
  }))();
