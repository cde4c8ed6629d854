import fc from 'fast-check';
import { parsePgn, streamPgn, toPgn } from 'tabiya/pgn';
import { arbitraryPgnGame } from 'tabiya/testing';
import { allVariants, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { outline } from '../support/pgn-trees.js';

const options = { variants: allVariants };
const squeeze = (text) => text?.replace(/[\s\p{Cc}\u200b]/gu, '') || null;
const asWritten = (text) => squeeze(text?.replaceAll('}', ')'));
const apartFromSpace = (game) =>
  outline(game).map((node) => ({
    ...node,
    comment: asWritten(node.comment),
    commentBefore: asWritten(node.commentBefore),
  }));

const expectRoundTrip = (game) => {
  const text = toPgn(game);
  const [read, ...others] = parsePgn(text, options);
  expect(others).toEqual([]);
  expect(read.problems).toEqual([]);
  expect(read.start).toEqual(game.start);
  expect(apartFromSpace(read)).toEqual(apartFromSpace(game));
  for (const [name, value] of Object.entries(game.tags)) {
    expect(Object.getOwnPropertyDescriptor(read.tags, name)?.value).toBe(value.replace(/[\p{Cc}\u2028\u2029]+/gu, ' '));
  }
  expect(toPgn(read)).toBe(text);
};

describe('writing a generated tree and reading it back', () => {
  it('gives the same tree, whatever its comments and tags say', () => {
    fc.assert(fc.property(arbitraryPgnGame(standard), expectRoundTrip), { numRuns: 150 });
  });

  it.each(allVariants.slice(1))('gives the same tree in $name', (rules) => {
    fc.assert(fc.property(arbitraryPgnGame(rules), expectRoundTrip), { numRuns: 5 });
  });

  it('keeps lines within 79 characters, and starts none like an escape or a tag', () => {
    const text = fc
      .array(fc.constantFrom('word', '%5', '[Event "x"]', 'a', 'longerword'))
      .map((words) => words.join(' a '));
    fc.assert(
      fc.property(arbitraryPgnGame(standard, { text }), (game) => {
        const lines = toPgn(game, { tags: false }).split('\n');
        expect(lines.filter((line) => line.length > 79 || /^(%|\[[^%]| )| $/.test(line))).toEqual([]);
      }),
      { numRuns: 40 },
    );
  });

  it('gives the same games from a stream, wherever its chunks break', async () => {
    const files = fc
      .array(arbitraryPgnGame(standard, { maxEdits: 25 }), { maxLength: 3 })
      .map((games) => games.map((game) => toPgn(game)).join('\n'));
    await fc.assert(
      fc.asyncProperty(files, fc.integer({ min: 1, max: 200 }), async (text, size) => {
        const streamed = [];
        for await (const game of streamPgn(text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [])) streamed.push(game);
        expect(streamed).toStrictEqual(parsePgn(text));
      }),
      { numRuns: 25 },
    );
  });
});
