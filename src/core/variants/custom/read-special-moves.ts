import type { CastlingRules, PawnRules, VariantDefinition } from '../../board/definition.js';
import { WHITE } from '../../board/encoding.js';
import { fileName } from '../../board/geometry.js';
import { directionsOf } from '../../board/steps.js';
import { aBoolean, aWholeNumber, oneOf } from '../../input/fields.js';
import { quote } from '../../values/errors.js';
import type { PieceDefinition } from '../../values/pieces.js';
import { compact, optional, read, readList, readObject, readOptional, refuse } from './read-definition.js';

type Context = Pick<VariantDefinition, 'board' | 'pieces' | 'royal'>;

/** In FEN the letter of the next file, K, would also mean the kingside. */
const MAX_SHUFFLED_FILES = 10;

function distinct<A>(field: string, list: readonly A[]): readonly A[] {
  const repeated = list.find((item, index) => list.indexOf(item) < index);
  return repeated === undefined ? list : refuse(field, `lists ${quote(repeated)} twice`);
}

/** Whether a piece's own steps take it some ranks straight ahead without capturing. */
const advances = ({ moves }: PieceDefinition, distance: number): boolean =>
  moves.some(
    (move) =>
      move.only !== 'capture' &&
      directionsOf(move, WHITE).some(
        ([files, ranks, levels]) =>
          !files && !levels && ranks > 0 && ranks <= distance && ranks * (move.range ?? 1) >= distance,
      ),
  );

function readDoubleSteps(value: unknown, pawn: PieceDefinition, ranks: number): readonly number[] {
  const field = 'pawns.doubleStepRanks';
  const list = readList(field, value, [0, ranks], (at, rank) => read(at, rank, aWholeNumber(1, ranks - 2)));
  if (list.length > 0 && !advances(pawn, 1)) refuse(field, 'needs a pawn that moves one square straight ahead');
  if (list.length > 0 && advances(pawn, 2)) refuse(field, 'is for a pawn that cannot already move two squares ahead');
  return distinct(field, list);
}

export function readPawns(value: unknown, { board, pieces, royal }: Context): PawnRules {
  const { promotions, doubleStepRanks } = readObject('pawns', value, ['promotions', 'doubleStepRanks']);
  const pawn = pieces.p ?? refuse('pawns', 'needs the piece p');
  const choices = Object.keys(pieces).filter((kind) => kind !== 'p' && (kind !== 'k' || royal === 'neither'));
  const kinds = readList('pawns.promotions', promotions, [0, 26], (at, kind) => read(at, kind, oneOf(...choices)));
  return compact<PawnRules>({
    promotions: distinct('pawns.promotions', kinds),
    doubleStepRanks: optional(doubleStepRanks, () => readDoubleSteps(doubleStepRanks, pawn, board.ranks)),
  });
}

export function readCastling(value: unknown, { board, pieces, royal }: Context): CastlingRules {
  const { kingTo, shuffled, ontoRook } = readObject('castling', value, ['kingTo', 'shuffled', 'ontoRook']);
  if (!pieces.k || !pieces.r) refuse('castling', 'needs the pieces k and r');
  if (royal === 'neither') refuse('castling', 'needs a royal king');
  const files = Array.from({ length: board.files }, (_, file) => fileName(file));
  const landings = readList('castling.kingTo', kingTo, [2, 2], (at, file) => read(at, file, oneOf(...files)));
  // This also leaves room for the rook, which lands on the king's inner side.
  if (landings[0]! >= landings[1]!) refuse('castling.kingTo', 'must name a queenside file, then one further right');
  if (shuffled === true && board.files > MAX_SHUFFLED_FILES) {
    refuse('castling.shuffled', `needs a board of at most ${MAX_SHUFFLED_FILES} files`);
  }
  return compact<CastlingRules>({
    kingTo: landings as CastlingRules['kingTo'],
    shuffled: readOptional('castling.shuffled', shuffled, aBoolean),
    ontoRook: readOptional('castling.ontoRook', ontoRook, aBoolean),
  });
}
