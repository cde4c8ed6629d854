import { fromEnglish, letterClash, type SanOptions } from '../../notation/languages.js';
import { toUci } from '../../values/move.js';
import { everyPly } from '../positions.js';
import type { PgnGame, PgnNode } from '../tree.js';
import { rulesOf, type VariantOptions } from '../variant-tag.js';

/** Whether a capital before a square is a level, as on a 3D board. The moves nearly always show it, without the rules. */
function hasLevels({ start, nodes }: PgnGame, { variants }: VariantOptions): boolean {
  if (nodes.some(({ san }) => /.[A-Z][a-z]\d/.test(san))) return true;
  const mayBePawnMoves = nodes.length > 1 && nodes.every(({ san }) => /^(?:[A-J][a-z]\d+(?:=.)?[+#]?|--)?$/.test(san));
  return mayBePawnMoves && start !== null && (rulesOf(start, { variants }).definition.board.levels ?? 1) > 1;
}

/** Each move by its squares, which read the same in every language. A drop has no such form. */
function inCoordinates(game: PgnGame, { variants }: VariantOptions): Map<number, string> {
  const { start } = game;
  const moves = new Map<number, string>();
  for (const { id, move } of start ? everyPly(rulesOf(start, { variants }), { ...game, start }) : []) {
    if (move && !('drop' in move)) moves.set(id, toUci(move));
  }
  return moves;
}

/** A game with its moves in a language. Where that needs the letter of a variant's own piece, the move is in coordinates. */
export function translated(game: PgnGame, options: SanOptions & VariantOptions): PgnGame {
  const isIn3D = hasLevels(game, options);
  let coordinates: Map<number, string> | undefined;
  const withoutLetter = (id: number): string | undefined => {
    coordinates ??= inCoordinates(game, options);
    return coordinates.get(id);
  };
  const translate = (node: PgnNode, id: number): PgnNode => {
    const san = fromEnglish(node.san, options, isIn3D) ?? withoutLetter(id);
    if (san === undefined) throw new TypeError(letterClash(node.san, options).message);
    return san === node.san ? node : { ...node, san };
  };
  return { ...game, nodes: game.nodes.map(translate) };
}
