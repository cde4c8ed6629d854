import type { Rules } from '../rules/rules.js';
import { quote } from '../values/errors.js';
import type { Piece, Variant } from '../values/position.js';
import { gameArgument } from './check-game.js';
import { type Game, positionAt } from './game.js';

const EMPTY = '.';

interface Trail {
  /** The id of the piece on each square of the board. */
  readonly ids: (string | null)[];
  /** The letters of the pieces that have left the board. */
  readonly lost: string[];
}

/**
 * Carries a trail across one move by comparing the boards, which holds for any variant: a piece that arrives is the
 * one of its letter that left, or else the mover, promoted. With neither it was dropped. Whatever else left is lost.
 */
const follow = ({ ids, lost }: Trail, before: string, after: string, from: number, ply: number): void => {
  const departures: { square: number; id: string | null }[] = [];
  const arrivals: number[] = [];
  for (let square = 0; square < before.length; square++) {
    if (before.charCodeAt(square) === after.charCodeAt(square)) continue;
    if (before[square] !== EMPTY) departures[square === from ? 'unshift' : 'push']({ square, id: ids[square]! });
    if (after[square] !== EMPTY) arrivals.push(square);
    ids[square] = null;
  }
  for (const arrival of arrivals) {
    const sameLetter = departures.findIndex(({ square }) => before[square] === after[arrival]);
    const source = sameLetter >= 0 ? sameLetter : departures.findIndex(({ square }) => square === from);
    ids[arrival] = source >= 0 ? departures.splice(source, 1)[0]!.id : `${after[arrival]}@${ply}`;
  }
  for (const { square } of departures) lost.push(before[square]!);
};

const trace = <V extends Variant>(rules: Rules<V>, given: Game<V>, until: number | undefined): Trail => {
  const { squares } = rules;
  const game = gameArgument(rules, given);
  const ply = until ?? game.history.length;
  if (positionAt(game, ply) === null) throw new RangeError(`This game has no ply ${quote(ply)}`);
  const indexOf = new Map(squares.map((square, index) => [square, index]));
  let before = game.start;
  const ids = squares.map((square, index) => (before.board[index] === EMPTY ? null : before.board[index] + square));
  const trail: Trail = { ids, lost: [] };
  for (let index = 0; index < ply; index++) {
    const { move, position } = game.history[index] ?? game.future[index - game.history.length]!;
    const from = 'from' in move ? indexOf.get(move.from)! : -1;
    const to = indexOf.get(move.to)!;
    // Most moves just carry a piece to an empty square: all but drops, captures and castling, which costs a right.
    const isQuiet =
      from >= 0 && ids[to] === null && move.to !== before.enPassant && position.castling === before.castling;
    if (isQuiet && !rules.definition.hooks?.afterMove) {
      ids[to] = ids[from]!;
      ids[from] = null;
    } else follow(trail, before.board, position.board, from, index + 1);
    before = position;
  }
  return trail;
};

export const pieceIds = <V extends Variant>(
  rules: Rules<V>,
  game: Game<V>,
  ply?: number,
): Partial<Record<V['square'], string>> => {
  const bySquare: Partial<Record<V['square'], string>> = {};
  trace(rules, game, ply).ids.forEach((id, index) => {
    if (id !== null) bySquare[rules.squares[index]!] = id;
  });
  return bySquare;
};

export const capturedPieces = <V extends Variant>(rules: Rules<V>, game: Game<V>, ply?: number): Piece<V>[] =>
  trace(rules, game, ply).lost.map((letter) => {
    const kind = letter.toLowerCase();
    return { color: kind === letter ? 'black' : 'white', kind };
  });
