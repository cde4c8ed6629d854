import fc from 'fast-check';
import { parsePgn, toPgn } from 'tabiya/pgn';
import { expect, test } from 'vitest';
import { only } from '../../support/pgn.js';

const PGN = '[White "Tal"]\n[Black "Keres"]\n\n1. e4 {One\nline.\n \n\nAnother.} ({First.\n\nSecond.} 1. d4) *\n';

const withComment = (comment) => {
  const game = only('1. e4 e5 *');
  return { ...game, nodes: game.nodes.with(1, { ...game.nodes[1], comment }) };
};

test.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
  ['CR', '\r'],
  ['CR CR LF', '\r\r\n'],
  ['a blank line after every line', '\n\n'],
])('in a file with %s, a blank line ends a paragraph and a line break does not', (_, lineBreak) => {
  const { nodes } = only(PGN.replaceAll('\n', lineBreak));
  expect([nodes[1].comment, nodes[2].commentBefore]).toEqual(['One line.\n\nAnother.', 'First.\n\nSecond.']);
});

test('paragraphs are written with a blank line between them, and each fills its own lines', () => {
  const words = (count) => Array(count).fill('word').join(' ');
  expect(toPgn(withComment(`${words(10)}\n\n${words(20)}`), { tags: false })).toBe(
    `1. e4 {${words(10)}\n\n${words(16)}\n${words(4)}} 1... e5 *\n`,
  );
  expect(toPgn(only(PGN))).toContain('({First.\n\nSecond.} 1. d4)');
});

test('whatever a paragraph starts with, the game stays one game and loses no word', () => {
  const starts = fc.constantFrom('1. e4', '[Event "Next"]', '% so', '{', '1-0', 'Réti', '*', 'long '.repeat(20).trim());
  fc.assert(
    fc.property(fc.array(starts, { minLength: 1, maxLength: 6 }), (paragraphs) => {
      const comment = paragraphs.join('\n\n');
      const games = parsePgn(toPgn(withComment(comment)).repeat(2));
      expect(games.map(({ problems }) => problems)).toEqual([[], []]);
      const read = games[0].nodes[1].comment;
      expect(comment.includes('{') ? read.replace(/\s+/g, ' ') : read).toBe(
        comment.includes('{') ? paragraphs.join(' ') : comment,
      );
    }),
  );
});
