import fc from 'fast-check';
import { lastGameBreak, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { streamed } from '../../support/pgn.js';
import { outline } from '../../support/pgn-trees.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);
const options = { variants: allVariants };

const PIECES = [
  ...'{}[]()"\\;%$*.!?-+=/#@<…½–\n\r\t  \ufeff\u00a0\0\ud83d0189KQNxOaeh',
  ...['\r\n', '\n\n', '\n%', '\n1. ', '[%clk ', '[%eval ', '[%cal G', '1-0', '1/2', '0-0', '--', 'Z0', '$1', '<br>'],
  ...['[Event "x"]', '\n[Event "', '[Result "', '[FEN "', '[Variant "Crazyhouse"]', '[__proto__ "', '"]', ' e5 ', '{}'],
  ...['[Result "0-0"]', ' 0-0 ', '[%a "', '[\0E\0', '[FEN ', ' on time'],
];

/** A sound text after a few cuts and insertions, or a heap of pieces. */
const damaged = (samples) =>
  fc.oneof(
    fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((pieces) => pieces.join('')),
    fc
      .tuple(fc.constantFrom(...samples), fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom('', ...PIECES))))
      .map(([sample, edits]) =>
        edits.reduce((text, [place, cut, piece]) => {
          const at = place % (text.length + 1);
          return text.slice(0, at) + piece + text.slice(at + cut);
        }, sample),
      ),
  );

const pgn = damaged([
  '[Event "A"]\n[Result "1-0"]\n\n{Hi} 1. e4 {[%clk 0:01:00] [%eval 0.2]} e5 (1... c5 $1 2. Nf3 (2. c3)) {or} 2. Nf3 1-0\n\n[Event "B"]\n\n1. d4 *\n',
  '[FEN "r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 9"]\r\n\r\n9. O-O O-O 10. b8=Q ; why\r\n-- {[%cal Ga1a2]} *\r\n\r\n1. e4 e5',
]);

it('reads any text, and writes games that read back as themselves', () => {
  fc.assert(
    fc.property(pgn, (text) => {
      for (const game of parsePgn(text.toWellFormed(), options)) {
        expect(toGame(game)._tag).toMatch(/Left|Right/);
        const [read, ...others] = parsePgn(toPgn(game), options);
        expect([outline(read), others]).toEqual([outline(game), []]);
        if (game.start) expect(read.problems).toEqual([]);
      }
    }),
    { numRuns: RUNS },
  );
});

it('finds the same games in any text whole, in chunks, and by tags alone', async () => {
  await fc.assert(
    fc.asyncProperty(pgn, fc.integer({ min: 1, max: 9 }), async (text, size) => {
      const games = parsePgn(text, options);
      expect(await streamed(text, size, options)).toEqual(games);
      expect(parsePgn(text, { tagsOnly: true }).map(({ tags }) => tags.Event)).toEqual(
        games.map(({ tags }) => tags.Event),
      );
    }),
    { numRuns: RUNS },
  );
});

it('gives the same games and texts with where as without', async () => {
  await fc.assert(
    fc.asyncProperty(pgn, fc.integer({ min: 1, max: 60 }), fc.nat(1), async (text, size, parity) => {
      const games = parsePgn(text, { ...options, withText: true });
      let count = 0;
      const where = () => count++ % 2 === parity;
      expect(await streamed(text, size, { ...options, where, withText: true })).toEqual(
        games.filter((_, index) => index % 2 === parity),
      );
      expect(parsePgn(text, { tagsOnly: true, withText: true }).map((game) => game.text)).toEqual(
        games.map((game) => game.text),
      );
    }),
    { numRuns: RUNS },
  );
});

it('gives the same games when a text is cut at a game break', () => {
  let cuts = 0;
  fc.assert(
    fc.property(fc.array(pgn, { minLength: 3, maxLength: 5 }), fc.nat(200), (parts, unseen) => {
      const text = parts.join('\n');
      const at = lastGameBreak(text.slice(0, Math.max(0, text.length - unseen)));
      if (at > 0) cuts++;
      const blankLines = text.slice(0, at).replace(/[^\r\n]/g, ' ');
      expect([...parsePgn(text.slice(0, at)), ...parsePgn(blankLines + text.slice(at))]).toEqual(parsePgn(text));
    }),
    { numRuns: RUNS },
  );
  expect(cuts).toBeGreaterThan(RUNS / 20);
});

it.each(allVariants)('answers any FEN and any SAN in $name, and accepts only what it can write back', (rules) => {
  const start = rules.initialPosition;
  const moves = rules.legalMoves(start).map((move) => rules.toSan(start, move).right);
  fc.assert(
    fc.property(damaged([rules.toFen(start)]), damaged([...moves, 'O-O-O', 'exd8=Q+']), (fen, san) => {
      const position = rules.parseFen(fen);
      if (position._tag === 'Left') expect(position.left.message).not.toBe('');
      else expect(rules.parseFen(rules.toFen(position.right))).toEqual(position);
      const move = rules.parseSan(start, san);
      if (move._tag === 'Left') expect(move.left.message).not.toBe('');
      else expect(rules.legalMoves(start)).toContainEqual(move.right);
    }),
    { numRuns: RUNS / 4 },
  );
});

it('finds the same games and problems when it keeps no moves', () => {
  const read = (text, checkOnly) => parsePgn(text, { ...options, withText: true, checkOnly });
  const [{ nodes }] = parsePgn('*');
  fc.assert(
    fc.property(pgn, (text) => {
      expect(read(text, true)).toEqual(read(text, false).map((game) => ({ ...game, start: null, nodes })));
    }),
    { numRuns: RUNS },
  );
});
