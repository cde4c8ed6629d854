import { type Color, type Move, opposite, type Position, type Rules, type Variant } from 'tabiya';

export const sideName = (color: Color): string => (color === 'white' ? 'White' : 'Black');

/** PGN's `1/2-1/2` as a book prints it. */
export const printResult = (result: string): string => result.replaceAll('1/2', '½').replace('-', '–');

export const pieceName = (rules: Rules, kind: string): string => rules.definition.pieces[kind]?.name ?? kind;

interface PlayedMove {
  readonly san: string;
  /** Null for a null move. */
  readonly move: Move<Variant> | null;
  /** The position after the move. */
  readonly position: Position<Variant>;
}

function describeAction(rules: Rules, { san, move, position }: PlayedMove): string {
  if (move === null) return 'passes';
  if ('drop' in move) return `drops a ${pieceName(rules, move.drop)} on ${move.to}`;
  if (san.startsWith('O-O')) return `castles ${san.startsWith('O-O-O') ? 'queenside' : 'kingside'}`;
  const path = `${move.from} ${san.includes('x') ? 'takes' : 'to'} ${move.to}`;
  if (move.promotion) return `pawn ${path}, promotes to ${pieceName(rules, move.promotion)}`;
  // In atomic chess, the piece that captured is gone.
  const kind = rules.pieceAt(position, move.to)?.kind ?? san.match(/^[A-Z]/)?.[0].toLowerCase() ?? 'p';
  return `${pieceName(rules, kind)} ${path}`;
}

/** A move in words, for screen readers: `White knight g1 to f3, check`. */
export function speakMove(rules: Rules, played: PlayedMove): string {
  const suffix = played.san.endsWith('#') ? ', mate' : played.san.endsWith('+') ? ', check' : '';
  return `${sideName(opposite(played.position.turn))} ${describeAction(rules, played)}${suffix}`;
}
