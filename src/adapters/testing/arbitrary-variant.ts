import {
  type Arbitrary,
  array,
  boolean,
  constant,
  constantFrom,
  integer,
  nat,
  oneof,
  option,
  record,
  toStringMethod,
  tuple,
  uniqueArray,
} from 'fast-check';
import type { VariantDefinition } from '../../core/board/definition.js';
import type { Rules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';
import type { Movement, Offset, PieceDefinition, Region } from '../../core/values/pieces.js';
import { king, pawn, rook } from '../../core/values/pieces.js';
import { defineVariant } from '../../core/variants/custom/define-variant.js';
import { FILE_NAMES } from './oracle/grid.js';

type Shape = VariantDefinition['board'];

const between = (min: number, max: number): Arbitrary<number> => integer({ min, max });
const sometimes = <A>(arbitrary: Arbitrary<A>): Arbitrary<A | undefined> =>
  option(arbitrary, { nil: undefined, freq: 2 });
const mostly = <A>(usual: Arbitrary<A>, rare: Arbitrary<A>, weight = 3): Arbitrary<A> =>
  oneof({ withCrossShrink: true }, { weight, arbitrary: usual }, rare);

const shape = (): Arbitrary<Shape> =>
  mostly<Shape>(
    mostly(
      record({ files: between(3, 10), ranks: between(4, 10) }),
      record({ files: between(3, 16), ranks: between(4, 16) }),
      6,
    ),
    record({ files: between(3, 5), ranks: between(4, 5), levels: between(2, 4) }),
  );

/** Each fits the smallest board. */
const region = (): Arbitrary<Region> =>
  constantFrom<Region>(
    { ranks: [1, 3] },
    { ranks: [3, 4] },
    { files: ['b', 'c'] },
    { files: ['a', 'c'], ranks: [1, 4] },
  );

const manner = (): Arbitrary<Partial<Movement>> =>
  mostly<Partial<Movement>>(
    constant({}),
    constantFrom<Partial<Movement>>(
      { blockable: true },
      { blockable: true, range: 1 },
      { hop: 'cannon', range: Infinity },
      { hop: 'cannon', range: 3 },
      { hop: 'grasshopper', range: Infinity },
    ),
    1,
  );

/** Short steps are the likeliest, so that a piece's rays often overlap and its rides fit on the board. */
const plainMovement = (): Arbitrary<Movement> =>
  record({
    step: tuple(constantFrom(0, 1, 0, 1, 2), constantFrom(1, 1, 2, 1, 0, 3, -1), constantFrom(0, 0, 1, 1, 2, -1)),
    range: constantFrom(1, Infinity, 1, Infinity, 2, 3),
    only: sometimes(constantFrom('move', 'capture')),
    directions: sometimes(constantFrom('forward', 'exact')),
  }) as Arbitrary<Movement>;

const movement = (): Arbitrary<Movement> =>
  tuple(plainMovement(), manner(), mostly(constant({}), record({ region: region() }), 5)).map(
    ([plain, how, where]) => ({ ...plain, ...how, ...where }),
  );

const fairyMoves = (): Arbitrary<readonly Movement[]> => array(movement(), { minLength: 1, maxLength: 3 });

const choices = () =>
  record({
    board: shape(),
    // These letters also name files, levels, a capture or castling, which notation must keep apart.
    fairies: uniqueArray(tuple(constantFrom(...'nqbacxoe'), fairyMoves()), {
      minLength: 1,
      maxLength: 4,
      selector: ([kind]) => kind,
    }),
    kingMoves: mostly(constant(king.moves), fairyMoves(), 5),
    rookMoves: mostly(constant(rook.moves), fairyMoves(), 5),
    pawnMoves: mostly(
      constant(pawn.moves),
      fairyMoves().map((moves) => [pawn.moves[0]!, ...moves]),
    ),
    promotes: mostly(constant(true), constant(false), 6),
    promotesEarly: mostly(constant(false), constant(true)),
    doubleStepRanks: constantFrom<readonly number[]>([], [2], [2], [2], [2, 3], [1, 2]),
    castling: option(record({ queenside: nat(15), kingside: nat(15), shuffled: boolean(), ontoRook: boolean() })),
    kingFile: nat(15),
    // The armies stand a rank further forward, and the rooks a file further in, where there is room.
    isInset: mostly(constant(false), constant(true), 2),
    stalemate: mostly(constant(undefined), constantFrom('loss', 'win')),
    bareKing: mostly(constant(undefined), constantFrom('loss', 'loss-unless-answered', 'win'), 6),
    royal: mostly<NonNullable<VariantDefinition['royal']>>(
      constant('both'),
      constantFrom('white', 'black', 'neither'),
      5,
    ),
  });

type Choices = ReturnType<typeof choices> extends Arbitrary<infer A> ? A : never;

const insetOf = ({ board, isInset }: Choices): number => (isInset && board.files >= 5 && board.ranks >= 6 ? 1 : 0);

/** Rooks on the flanks, the king and the fairies between them, and a rank of pawns in front. */
function startOf(chosen: Choices, rights: string): string {
  const { board, fairies, kingFile } = chosen;
  const { files, ranks, levels = 1 } = board;
  const inset = insetOf(chosen);
  const letters = Array.from({ length: files }, (_, file): string => fairies[file % fairies.length]![0]);
  letters[inset] = letters[files - 1 - inset] = 'r';
  letters[inset + 1 + (kingFile % (files - 2 - 2 * inset))] = 'k';
  const army = [...Array<string>(inset).fill(`${files}`), letters.join(''), 'p'.repeat(files)];
  const rows = [
    ...army,
    ...Array(ranks * levels - 2 * army.length).fill(files),
    ...army.toReversed().map((row) => row.toUpperCase()),
  ];
  return `${rows.join('/')} w ${rights} - 0 1`;
}

function definitionOf(chosen: Choices): VariantDefinition {
  const { board, fairies, castling, royal } = chosen;
  const fitted = ([x, y, z = 0]: Offset): Offset => (board.levels && z ? [x, y, z] : [x, x || y ? y : 1]);
  const piece = (name: string, moves: readonly Movement[]): PieceDefinition => ({
    name,
    moves: moves.map((move) => ({ ...move, step: fitted(move.step) })),
  });
  const queenside = (castling?.queenside ?? 0) % (board.files - 1);
  const kingside = queenside + 1 + ((castling?.kingside ?? 0) % (board.files - 1 - queenside));
  const inset = insetOf(chosen);
  const castles = castling !== null && (royal === 'both' || !castling.shuffled);
  return {
    name: 'random',
    board,
    pieces: {
      k: piece('king', chosen.kingMoves),
      r: piece('rook', chosen.rookMoves),
      p: piece('pawn', chosen.pawnMoves),
      ...Object.fromEntries(fairies.map(([kind, moves]) => [kind, piece(`fairy ${kind}`, moves)])),
    },
    start: startOf(chosen, castles ? 'KQkq' : '-'),
    pawns: {
      promotions: chosen.promotes ? [...fairies.map(([kind]) => kind), 'r'] : [],
      ...(chosen.promotesEarly && { promotionRank: board.ranks - 1 }),
      doubleStepRanks: chosen.doubleStepRanks,
    },
    castling: castles
      ? {
          kingTo: [FILE_NAMES[queenside]!, FILE_NAMES[kingside]!],
          ...(inset && { rank: 2, rookFrom: ['b', FILE_NAMES[board.files - 2]!] }),
          shuffled: castling.shuffled && !inset,
          ontoRook: castling.ontoRook,
        }
      : null,
    royal,
    ...(chosen.stalemate && { stalemate: chosen.stalemate }),
    ...(chosen.bareKing && royal === 'both' && { bareKing: chosen.bareKing }),
  };
}

/** The definition as source text. JSON would write a rider's range as null. */
const sourceOf = (definition: VariantDefinition): string =>
  JSON.stringify(definition, (_, value) => (value === Infinity ? 'Infinity' : value)).replaceAll(
    '"Infinity"',
    'Infinity',
  );

/**
 * Variants with random pieces on random boards, flat or 3D: leapers, riders, hoppers, blockable leaps, regions,
 * limited ranges, overlapping rays, move-only, capture-only and forward-only steps, castling, double steps, promotion
 * zones and other endings. A failure prints the definition.
 */
export const arbitraryVariant = (): Arbitrary<Rules> =>
  choices()
    .map((chosen) => defineVariant(definitionOf(chosen)))
    .filter((defined) => defined._tag === 'Right')
    .map((defined) => {
      const rules: Rules = unwrap(defined);
      return Object.defineProperty(rules, toStringMethod, { value: () => sourceOf(rules.definition) });
    });
