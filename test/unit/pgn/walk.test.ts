import { initialPosition } from 'tabiya';
import { lineTo, mainline, parsePgn, walk } from 'tabiya/pgn';
import { allVariants as variants } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { only } from '../../support/pgn.js';
import { repertoire } from '../../support/pgn-trees.js';

const game = only('1. e4 (1. d4 -- 2. c4) e5 (1... c5 {Sicilian}) 2. Nf3');

it('visits the root and then each line to its end, main lines first', () => {
  const [root, ...others] = walk(game);
  expect(root).toMatchObject({ id: 0, move: null, position: initialPosition });
  expect(others.map(({ san }) => san)).toEqual(['e4', 'e5', 'Nf3', 'c5', 'd4', '--', 'c4']);
});

it('gives each node as lineTo does, while the library is in use between its steps', () => {
  const tree = repertoire(300);
  let visited = 0;
  for (const ply of walk(tree)) if (visited++ > 0) expect(ply).toEqual(lineTo(tree, ply.id).at(-1));
  expect(visited).toBe(tree.nodes.length);
});

it('gives castling as the rules write it', () => {
  const castled = only('[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1"] O-O O-O-O');
  const moves = [
    { from: 'e1', to: 'g1' },
    { from: 'e8', to: 'c8' },
  ];
  expect([...walk(castled)].map(({ move }) => move)).toEqual([null, ...moves]);
  expect(mainline(castled).map(({ move }) => move)).toEqual(moves);
});

it('walks a variant, and nothing of a game that has no start', () => {
  const text = '[Variant "Capablanca"] 1. j4';
  expect([...walk(only(text, { variants }), { variants })][1].move).toEqual({ from: 'j2', to: 'j4' });
  expect([...walk(parsePgn(text)[0])]).toEqual([]);
});

it('does not go round a circle for ever', () => {
  const { nodes, ...rest } = only('Nf3 Nf6 Ng1 Ng8');
  expect(() => [...walk({ ...rest, nodes: nodes.with(4, { ...nodes[4], children: [1] }) })]).toThrow(/circle/);
});
