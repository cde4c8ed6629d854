import { type Move, type Rules, type Square, unwrap } from 'tabiya';
import {
  atomic,
  type Crazyhouse,
  capablanca,
  crazyhouse,
  defineVariant,
  king,
  knight,
  losAlamos,
  raumschach,
  standard,
  standardPieces,
  threeCheck,
} from 'tabiya/variants';
import { expectTypeOf } from 'vitest';

crazyhouse.play(crazyhouse.initialPosition, { drop: 'n', to: 'e4' });
raumschach.play(raumschach.initialPosition, { from: 'Aa2', to: 'Aa3' });
expectTypeOf(crazyhouse.initialPosition.extra.pockets.white.q).toBeNumber();
expectTypeOf(threeCheck.initialPosition.extra.checks.black).toBeNumber();
expectTypeOf(crazyhouse.legalMoves(crazyhouse.initialPosition)).toEqualTypeOf<readonly Move<Crazyhouse>[]>();

// @ts-expect-error: only crazyhouse has drops
atomic.play(atomic.initialPosition, { drop: 'n', to: 'e4' });
// @ts-expect-error: another variant's position
atomic.play(crazyhouse.initialPosition, 'e4');
// @ts-expect-error: Los Alamos has no bishop
losAlamos.play(losAlamos.initialPosition, { from: 'a5', to: 'a6', promotion: 'b' });

const tiny = unwrap(
  defineVariant({
    name: 'tiny',
    board: { files: 2, ranks: 3 },
    pieces: { k: king, z: { name: 'zebra', moves: [{ step: [2, 3], only: 'move' }] } },
    start: 'k1/2/K1 w - -',
    ending: (position, rules) => {
      expectTypeOf(position.variant).toEqualTypeOf<'tiny'>();
      return rules.pieceAt(position, 'b3')?.kind === 'z' ? { winner: 'white', reason: 'arriving' } : null;
    },
    restriction: { reason: 'b2 is closed', filter: (_, moves) => moves.filter(({ to }) => to !== 'b2') },
  }),
);
expectTypeOf(tiny.name).toEqualTypeOf<'tiny'>();
expectTypeOf(tiny.squares).toEqualTypeOf<readonly ('a1' | 'a2' | 'a3' | 'b1' | 'b2' | 'b3')[]>();
expectTypeOf(tiny.pieceAt(tiny.initialPosition, 'a1')?.kind).toEqualTypeOf<'k' | 'z' | undefined>();
expectTypeOf(tiny.initialPosition.extra).toBeNull();
expectTypeOf(tiny).toExtend<Rules>();

const cube = unwrap(
  defineVariant({ name: 'cube', board: { files: 1, ranks: 2, levels: 2 }, pieces: { k: king }, start: '' }),
);
expectTypeOf(cube.squares).toEqualTypeOf<readonly ('Aa1' | 'Aa2' | 'Ba1' | 'Ba2')[]>();

declare const size: number;
const sized = unwrap(
  defineVariant({ name: 'sized', board: { files: size, ranks: 8 }, pieces: { k: king }, start: '' }),
);
expectTypeOf(sized.squares).toEqualTypeOf<readonly string[]>();

const spread = unwrap(
  defineVariant({ ...standard.definition, name: 'spread', pieces: { ...standardPieces, z: knight } }),
);
expectTypeOf(spread.squares).toEqualTypeOf<readonly Square[]>();
expectTypeOf(spread.initialPosition.extra).toBeNull();
// @ts-expect-error: it has no drops
spread.play(spread.initialPosition, { drop: 'z', to: 'e4' });

const house = unwrap(defineVariant({ ...crazyhouse.definition, ...capablanca.definition, name: 'house' }));
house.play(house.initialPosition, { drop: 'a', to: 'j4' });
expectTypeOf(house.initialPosition.extra.pockets.white.a).toBeNumber();
expectTypeOf(house.initialPosition.extra.promoted).toEqualTypeOf<typeof capablanca.squares>();

const checked = unwrap(defineVariant({ ...threeCheck.definition, name: 'checked' }));
expectTypeOf(checked.initialPosition.extra.checks.white).toBeNumber();

// @ts-expect-error: a step is move-only or capture-only
defineVariant({ ...standard.definition, pieces: { k: { name: 'king', moves: [{ step: [1, 0], only: 'jump' }] } } });
