import { unwrap } from 'tabiya';
import { search } from 'tabiya/engine';
import { allVariants, defineVariant, raumschach, standard } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { NO_MOVE } from '../../../src/core/board/encoding.js';
import { ALL_MOVES, generateMoves } from '../../../src/core/board/generator/generate.js';
import { NO_SCORE } from '../../../src/core/engine/score.js';
import { scramble } from '../../../src/core/engine/scramble.js';
import { isNoisy } from '../../../src/core/engine/tree/history.js';
import { beginPicking, pickMove } from '../../../src/core/engine/tree/move-picker.js';
import { descend, enterRoot } from '../../../src/core/engine/tree/path.js';
import { createSearcher } from '../../../src/core/engine/tree/searcher.js';
import { assess } from '../../../src/core/engine/tree/static-score.js';

const withPieces = (name, pieces) =>
  unwrap(
    defineVariant({
      ...standard.definition,
      name,
      pgnNames: [name],
      pieces: { ...standard.definition.pieces, ...pieces },
    }),
  );

const oddVariants = [
  withPieces('nightriders', { n: { name: 'nightrider', moves: [{ step: [1, 2], range: 7 }] } }),
  withPieces('lancers', {
    p: {
      name: 'lancer',
      moves: [
        { step: [0, 1], directions: 'forward', only: 'move' },
        { step: [1, 1], directions: 'forward', only: 'capture', range: 3 },
      ],
    },
  }),
];

it.each([...allVariants, ...oddVariants])(
  'picks each legal move once, whatever it is offered first, in $name',
  (rules) => {
    const searcher = createSearcher(rules.definition, 1024);
    const { board } = searcher;
    for (const seed of [1, 2, 3]) {
      enterRoot(searcher, [rules.initialPosition]);
      const seen = [NO_MOVE];
      const quiets = [NO_MOVE];
      for (let frame = searcher.root, ply = 0; ply < 100; ply++) {
        const legal = [...board.scratch.subarray(0, generateMoves(board, board.scratch, ALL_MOVES))];
        const anyOf = (moves, salt) => moves[scramble(ply, seed * 3 + salt) % moves.length];
        // Recent moves, of which some are legal here and some are not.
        seen.push(...legal);
        quiets.push(...legal.filter((move) => !isNoisy(board, move)));
        if (ply % 2) assess(searcher, frame, NO_SCORE);
        frame.killer = anyOf(quiets.slice(-120), 0);
        beginPicking(searcher, frame, anyOf(seen.slice(-120), 1));
        const picked = [];
        for (let move = pickMove(searcher, frame); move !== NO_MOVE; move = pickMove(searcher, frame))
          picked.push(move);
        expect(picked.sort()).toEqual(legal.toSorted());
        if (legal.length === 0) break;
        frame = descend(searcher, frame, anyOf(legal, 2));
      }
    }
  },
);

it.each([
  ['upwards', raumschach, '5/5/5/5/4k|2P2/5/5/5/5|5/5/5/5/5|5/5/5/5/5|5/5/5/5/K4 w - - 0 1'],
  ['from afar', oddVariants[1], '1k4r1/8/8/3P4/8/8/8/K7 w - - 0 1'],
])('considers a pawn that promotes %s', (_, rules, fen) => {
  const position = unwrap(rules.parseFen(fen));
  const { lines } = search(position, { rules, depth: 2, lines: Infinity });
  expect(new Set(lines.map(({ line }) => line[0]))).toEqual(new Set(rules.legalMoves(position)));
  expect(lines.some(({ line }) => line[0].promotion)).toBe(true);
});
