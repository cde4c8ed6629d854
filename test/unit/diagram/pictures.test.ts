import { join } from 'node:path';
import { unwrap } from 'tabiya';
import { toSvg } from 'tabiya/diagram';
import { crazyhouse, defineVariant, raumschach, standard } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { exampleUnder, scratchFiles } from '../../support/examples.js';
import { root } from '../../support/markdown.js';

const write = scratchFiles();

const FAIRIES = {
  a: 'archbishop',
  c: 'chancellor',
  u: 'unicorn',
  f: 'ferz',
  e: 'elephant',
  l: 'alfil',
  o: 'cannon',
  g: 'grasshopper',
  w: 'wizard',
};

/** Every drawing that ships, and a piece that has none. */
function everyPiece() {
  const fairies = Object.entries(FAIRIES).map(([kind, name]) => [kind, { name, moves: [{ step: [1, 0] }] }]);
  const rules = unwrap(
    defineVariant({
      name: 'gallery',
      board: { files: 9, ranks: 4 },
      pieces: { ...standard.definition.pieces, ...Object.fromEntries(fairies) },
      pawns: { promotions: ['q'] },
      start: 'k8/9/9/KR7 w - - 0 1',
    }),
  );
  const setup = unwrap(rules.parseSetup('kqrbnp3/KQRBNP3/acufelogw/ACUFELOGW'));
  return toSvg(setup, { rules, coordinates: false, size: 540, title: 'The pieces' });
}

const pictures = {
  'marks.svg': async () =>
    (await import(write('marks.ts', `${exampleUnder('docs/diagrams.md', 'Diagrams')}\nexport { svg };`))).svg,
  'pieces.svg': everyPiece,
  'crazyhouse.svg': () =>
    toSvg(unwrap(crazyhouse.parseFen('r1b1k2r/ppp2ppp/2n5/4p3/4P3/2N5/PPP2PPP/R3K2R[QBBNPqbnp] w KQkq - 0 12')), {
      size: 360,
    }),
  'raumschach.svg': () => toSvg(raumschach.initialPosition, { size: 360, title: 'The start of Raumschach' }),
};

// After a change to the drawing, `vitest run pictures --update` writes them again.
it.each(Object.entries(pictures))('the docs have the current %s', async (name, draw) => {
  await expect(`${await draw()}\n`).toMatchFileSnapshot(join(root, 'docs/pictures', name));
});
