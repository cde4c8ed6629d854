import { parsePgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { expect, test } from 'vitest';
import { analysisIn, BLANK, withEdit, writeFile } from '../../src/apps/playground/analysis/document/document.js';
import { readSource } from '../../src/apps/playground/analysis/document/source.js';
import { corpusFiles, readCorpus } from '../support/corpus.js';
import { outline } from '../support/pgn-trees.js';

const LARGEST = 100_000;

const gamesIn = (text) =>
  parsePgn(text, { variants: allVariants }).map((game) => ({
    start: game.start,
    white: game.tags.White ?? '?',
    moves: outline(game),
  }));

test('the playground downloads every file with the same games, whichever of them were edited', async () => {
  let opened = 0;
  for (const file of corpusFiles('pgn', '.pgn')) {
    const text = readCorpus(file);
    const read = text.length <= LARGEST ? await readSource(text, 'en') : null;
    if (read?._tag !== 'Right') continue;
    opened++;
    const source = read.right;
    const games = gamesIn(text);
    for (const parity of [0, 1]) {
      const document = source.entries.reduce(
        (edited, { canOpen }, index) =>
          canOpen && index % 2 === parity ? withEdit(edited, index, analysisIn(edited, source, index), null) : edited,
        { ...BLANK, size: source.entries.length },
      );
      expect.soft(gamesIn(writeFile(document, source, 'en')), file).toEqual(games);
    }
  }
  expect(opened).toBeGreaterThan(90);
});
