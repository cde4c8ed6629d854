import type { CastlingRules, PawnRules, VariantDefinition } from '../../board/definition.js';
import { WHITE } from '../../board/encoding.js';
import { directionsOf } from '../../board/steps.js';
import { aBoolean, aWholeNumber, oneOf } from '../../input/fields.js';
import { quote } from '../../values/errors.js';
import type { PieceDefinition } from '../../values/pieces.js';
import { compact, optional, read, readList, readObject, readOptional, refuse } from './read-definition.js';
import { aFileOf } from './read-pieces.js';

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
  const { promotions, promotionRank, doubleStepRanks } = readObject('pawns', value, [
    'promotions',
    'promotionRank',
    'doubleStepRanks',
  ]);
  const pawn = pieces.p ?? refuse('pawns', 'needs the piece p');
  const choices = Object.keys(pieces).filter((kind) => kind !== 'p' && (kind !== 'k' || royal === 'neither'));
  const kinds = readList('pawns.promotions', promotions, [0, 26], (at, kind) => read(at, kind, oneOf(...choices)));
  const pawns = compact<PawnRules>({
    promotions: distinct('pawns.promotions', kinds),
    promotionRank: readOptional('pawns.promotionRank', promotionRank, aWholeNumber(2, board.ranks)),
    doubleStepRanks: optional(doubleStepRanks, () => readDoubleSteps(doubleStepRanks, pawn, board.ranks)),
  });
  const enPassantRank = board.ranks - Math.max(...(pawns.doubleStepRanks ?? []));
  if (pawns.doubleStepRanks?.length && enPassantRank >= (pawns.promotionRank ?? board.ranks)) {
    refuse('pawns.promotionRank', `must lie beyond rank ${enPassantRank}, on which a capture en passant ends`);
  }
  return pawns;
}

function readWings(field: string, value: unknown, board: Context['board']): readonly [string, string] {
  const files = readList(field, value, [2, 2], (at, file) => read(at, file, aFileOf(board)));
  // This also leaves room for the rook, which lands on the king's inner side.
  if (files[0]! >= files[1]!) refuse(field, 'must name a queenside file, then one further right');
  return files as readonly [string, string];
}

export function readCastling(value: unknown, { board, pieces, royal }: Context): CastlingRules {
  const given = readObject('castling', value, ['kingTo', 'rookFrom', 'rank', 'shuffled', 'ontoRook']);
  if (!pieces.k || !pieces.r) refuse('castling', 'needs the pieces k and r');
  const castling = compact<CastlingRules>({
    kingTo: readWings('castling.kingTo', given.kingTo, board),
    rookFrom: optional(given.rookFrom, (files) => readWings('castling.rookFrom', files, board)),
    rank: readOptional('castling.rank', given.rank, aWholeNumber(1, board.ranks >> 1)),
    shuffled: readOptional('castling.shuffled', given.shuffled, aBoolean),
    ontoRook: readOptional('castling.ontoRook', given.ontoRook, aBoolean),
  });
  if (!castling.shuffled) return castling;
  // There may be several kings that are not royal, and FEN could not say which of them castles.
  if (royal === 'neither') refuse('castling.shuffled', 'needs a royal king');
  if (castling.rookFrom) refuse('castling.rookFrom', 'cannot be combined with shuffled');
  if (board.files > MAX_SHUFFLED_FILES) {
    refuse('castling.shuffled', `needs a board of at most ${MAX_SHUFFLED_FILES} files`);
  }
  return castling;
}
