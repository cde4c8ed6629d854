import fc from 'fast-check';

// On a narrow board, a plain search can visit every position that a proof speaks of.
const FILES = 4;
const RANKS = 6;
export const narrowBoard = { files: FILES, ranks: RANKS };
const square = fc.nat(FILES * RANKS - 1);

/** FENs on that board with pairs of blocked pawns, two `kings` and up to two `extras`. Not all are legal. */
export const blockedFens = ({ kings, extras, pairs: [minLength, maxLength] }) =>
  fc
    .record({
      pairs: fc.array(fc.integer({ min: FILES, max: FILES * (RANKS - 2) - 1 }), { minLength, maxLength }),
      others: fc.array(fc.tuple(square, fc.constantFrom(...extras)), { maxLength: 2 }),
      posts: fc.tuple(square, square),
      turn: fc.constantFrom('w', 'b'),
    })
    .map(({ pairs, others, posts, turn }) => {
      const letters = Array(FILES * RANKS).fill('1');
      for (const at of pairs) [letters[at], letters[at + FILES]] = 'pP';
      for (const [at, letter] of [...others, ...posts.map((at, side) => [at, kings[side]])]) letters[at] = letter;
      const rows = letters.join('').match(new RegExp(`.{${FILES}}`, 'g'));
      return `${rows.join('/').replace(/1+/g, (run) => `${run.length}`)} ${turn} - -`;
    });
