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
import type { Movement, Offset, PieceDefinition } from '../../core/values/pieces.js';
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

/** Short steps are the likeliest, so that a piece's rays often overlap and its rides fit on the board. */
const movement = (): Arbitrary<Movement> =>
  record({
    step: tuple(constantFrom(0, 1, 0, 1, 2), constantFrom(1, 1, 2, 1, 0, 3, -1), constantFrom(0, 0, 1, 1, 2, -1)),
    range: constantFrom(1, Infinity, 1, Infinity, 2, 3),
    only: sometimes(constantFrom('move', 'capture')),
    directions: sometimes(constantFrom('forward', 'exact')),
  }) as Arbitrary<Movement>;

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
    doubleStepRanks: constantFrom<readonly number[]>([], [2], [2], [2], [2, 3], [1, 2]),
    castling: option(record({ queenside: nat(15), kingside: nat(15), shuffled: boolean(), ontoRook: boolean() })),
    kingFile: nat(15),
    royal: mostly<NonNullable<VariantDefinition['royal']>>(
      constant('both'),
      constantFrom('white', 'black', 'neither'),
      8,
    ),
  });

type Choices = ReturnType<typeof choices> extends Arbitrary<infer A> ? A : never;

/** Rooks in the corners, the king and the fairies between them, and a rank of pawns in front. */
function startOf({ board: { files, ranks, levels = 1 }, fairies, kingFile }: Choices, rights: string): string {
  const letterOn = (file: number): string =>
    file % (files - 1) === 0 ? 'r' : file === 1 + (kingFile % (files - 2)) ? 'k' : fairies[file % fairies.length]![0];
  const army = [Array.from({ length: files }, (_, file) => letterOn(file)).join(''), 'p'.repeat(files)];
  const rows = [
    ...army,
    ...Array(ranks * levels - 4).fill(files),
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
  const castles = castling !== null && royal === 'both';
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
      doubleStepRanks: chosen.doubleStepRanks,
    },
    castling: castles
      ? {
          kingTo: [FILE_NAMES[queenside]!, FILE_NAMES[kingside]!],
          shuffled: castling.shuffled,
          ontoRook: castling.ontoRook,
        }
      : null,
    royal,
  };
}

/** The definition as source text. JSON would write a rider's range as null. */
const sourceOf = (definition: VariantDefinition): string =>
  JSON.stringify(definition, (_, value) => (value === Infinity ? 'Infinity' : value)).replaceAll(
    '"Infinity"',
    'Infinity',
  );

/**
 * Variants with random pieces on random boards, flat or 3D: leapers, riders, limited ranges, overlapping rays,
 * move-only, capture-only and forward-only steps, castling and double steps. A failure prints the definition.
 */
export const arbitraryVariant = (): Arbitrary<Rules> =>
  choices()
    .map((chosen) => defineVariant(definitionOf(chosen)))
    .filter((defined) => defined._tag === 'Right')
    .map((defined) => {
      const rules: Rules = unwrap(defined);
      return Object.defineProperty(rules, toStringMethod, { value: () => sourceOf(rules.definition) });
    });
