import { type Either, left, right } from '#either';
import { type Board, createBoard } from '../../board/board.js';
import { KINGSIDE, QUEENSIDE, rookLanding, startingRank } from '../../board/castling-rights.js';
import { isRoyal, type VariantDefinition } from '../../board/definition.js';
import { BLACK, KING, letterOf, pieceOf, sideName, WHITE } from '../../board/encoding.js';
import { isInRegion } from '../../board/geometry.js';
import { aBoolean, aFunction, aString, aWholeNumber, oneOf } from '../../input/fields.js';
import { parseFen, parseSetup } from '../../notation/parse-fen.js';
import { toFen } from '../../notation/write-diagram.js';
import { createRules } from '../../rules/create-rules.js';
import type { Rules } from '../../rules/rules.js';
import type { FenError, InvalidInput } from '../../values/errors.js';
import { invalid } from '../../values/errors.js';
import type { Variant } from '../../values/position.js';
import { origins, type VariantRules } from '../built-in.js';
import { withDerived } from '../derive.js';
import { createReentrantRules, type Gate, withCustomRules } from './custom-rules.js';
import { checkName, inheritedHooks, originOfHooks, readPgnNames } from './inheritance.js';
import { compact, optional, Refusal, read, readObject, readOptional, readText, refuse } from './read-definition.js';
import { readBoard, readPieces } from './read-pieces.js';
import { readCastling, readPawns } from './read-special-moves.js';
import type { BoardShape, CustomRestriction, CustomRules, DefinedVariant, NoState, VariantSpec } from './spec.js';

type Fields = Partial<Record<keyof VariantSpec, unknown>>;
type Draft = { -readonly [Key in keyof VariantDefinition]: VariantDefinition[Key] };

const FIELDS = [
  'name',
  'pgnNames',
  'board',
  'pieces',
  'start',
  'pawns',
  'castling',
  'royal',
  'irreversible',
  'moveLimit',
  'stalemate',
  'bareKing',
  'ending',
  'restriction',
  'hooks',
] as const;

const MAX_MOVE_LIMIT = 10_000;

/** Everything but the starting position, which takes the compiled pieces to read. */
function readData(fields: Fields): VariantDefinition {
  const name = readText('name', fields.name);
  const board = readBoard(fields.board);
  const pieces = readPieces(fields.pieces, board);
  const royal = readOptional('royal', fields.royal, oneOf('both', 'white', 'black', 'neither'));
  if (royal !== 'neither' && !pieces.k) refuse('pieces.k', 'is needed unless royal is "neither"');
  const bareKing = readOptional('bareKing', fields.bareKing, oneOf('loss', 'loss-unless-answered', 'win'));
  if (bareKing && (royal ?? 'both') !== 'both') refuse('bareKing', 'needs two royal kings');
  const context = { board, pieces, royal: royal ?? 'both' };
  return compact<VariantDefinition>({
    name,
    pgnNames: readPgnNames(fields.pgnNames, name),
    board,
    pieces,
    start: '',
    pawns: optional(fields.pawns ?? undefined, (pawns) => readPawns(pawns, context)),
    castling: optional(fields.castling ?? undefined, (castling) => readCastling(castling, context)),
    royal,
    irreversible: readOptional('irreversible', fields.irreversible, aBoolean),
    moveLimit: readOptional('moveLimit', fields.moveLimit, aWholeNumber(1, MAX_MOVE_LIMIT)),
    stalemate: readOptional('stalemate', fields.stalemate, oneOf('draw', 'loss', 'win')),
    bareKing,
  });
}

function readRestriction(value: unknown): CustomRestriction {
  const { reason, filter } = readObject('restriction', value, ['reason', 'filter']);
  return Object.freeze({
    reason: readText('restriction.reason', reason),
    filter: read('restriction.filter', filter, aFunction) as CustomRestriction['filter'],
  });
}

const readCustomRules = (fields: Fields): CustomRules =>
  compact<CustomRules>({
    ending: readOptional('ending', fields.ending, aFunction) as CustomRules['ending'],
    restriction: optional(fields.restriction, readRestriction),
  });

const orRefuseStart = <A>(result: Either<FenError, A>): A =>
  result._tag === 'Right' ? result.right : refuse('start', `is not a position: ${result.left.message}`);

/** Castling is none of a piece's moves, so no region limits it. Rules that would need one to are refused. */
function checkCastlingRegions({ pieces }: Draft, { geometry, castlingLayout }: Board): void {
  const mayReach = (letter: string, square: number): boolean =>
    pieces[letter]!.moves.length === 0 ||
    pieces[letter]!.moves.some(({ region = {} }) => isInRegion(geometry, region, WHITE, square));
  for (const wing of [QUEENSIDE, KINGSIDE]) {
    const kingTo = castlingLayout.kingTo[WHITE * 2 + wing]!;
    if (!mayReach('k', kingTo)) refuse('castling', 'would take the king out of its region');
    if (!mayReach('r', rookLanding(kingTo, wing))) refuse('castling', 'would take a rook out of its region');
  }
}

/** Sets `start`. Castling and pawn rules look at its text, so it is first put in its plain form. */
function setStart(draft: Draft, text: string): void {
  if (text.includes('~')) refuse('start', 'cannot mark a piece as promoted');
  const syntax = createBoard(withDerived(draft));
  const setup = orRefuseStart(parseSetup(syntax, text));
  draft.start = toFen(syntax, setup);
  const board = createBoard(withDerived(draft));
  const position = orRefuseStart(parseFen(board, text));
  for (const side of draft.castling ? [WHITE, BLACK] : []) {
    const king = startingRank(draft, side, draft.castling?.rank).indexOf(letterOf(pieceOf(KING, side)));
    if (king < 0 && isRoyal(draft, side)) {
      refuse(
        'castling',
        `needs ${sideName(side)}'s king to start on its ${draft.castling?.rank ? 'castling' : 'home'} rank`,
      );
    }
    const [queenside, kingside] = board.castlingLayout.rookFiles;
    if (draft.castling?.rookFrom && king >= 0 && (king <= queenside! || king >= kingside!)) {
      refuse('castling.rookFrom', `must name a file on each side of ${sideName(side)}'s king`);
    }
  }
  if (draft.castling) checkCastlingRegions(draft, board);
  if (position.castling.length < setup.castling.length && draft.castling) {
    refuse('start', 'gives a castling right that has no rook');
  }
}

function define(spec: unknown): Rules {
  const fields = readObject('definition', spec, FIELDS);
  const data = readData(fields);
  checkName(fields);
  const custom = readCustomRules(fields);
  const hasCustomRules = Object.keys(custom).length > 0;
  const origin = optional(fields.hooks, originOfHooks);
  const inherited = origin && inheritedHooks(origin, data, hasCustomRules);
  const draft: Draft = { ...data, ...custom, ...(inherited && { hooks: inherited }) };
  setStart(draft, read('start', fields.start, aString));

  const gate: Gate = { isInUserCode: false, rules: null };
  if (hasCustomRules) draft.hooks = withCustomRules(gate, custom, inherited ?? {});
  if (draft.hooks) origins.set(draft.hooks, origin ?? data);
  return hasCustomRules ? createReentrantRules(gate, withDerived(draft)) : createRules(withDerived(draft));
}

/**
 * Makes the rules of a new variant from a definition, which it checks and copies. A bad definition gets an
 * `invalid-variant` error that names the field.
 *
 * @example
 * const amazon = { name: 'amazon', moves: 'QN' };
 * const rules = unwrap(defineVariant({ ...standard.definition, name: 'amazon', pieces: { ...standardPieces, q: amazon } }));
 */
export function defineVariant<
  const Name extends string,
  const Shape extends BoardShape,
  Kind extends string,
  State extends Pick<Variant, 'drops' | 'extra'> = NoState,
>(
  definition: VariantSpec<Name, Shape, Kind, State>,
): Either<InvalidInput<'invalid-variant'>, VariantRules<DefinedVariant<Name, Shape, Kind, State>>> {
  try {
    return right(define(definition) as VariantRules<DefinedVariant<Name, Shape, Kind, State>>);
  } catch (cause) {
    if (cause instanceof Refusal) return left(cause.error);
    // A getter or a proxy in the definition has thrown.
    const detail = cause instanceof Error ? `: ${cause.message}` : '';
    return left(invalid('invalid-variant', 'definition', `Not a variant: the definition cannot be read${detail}`));
  }
}
