import fc from 'fast-check';
import { toUci, unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { fromGame, mainline, parsePgn, toPgn } from 'tabiya/pgn';
import { allVariants, capablanca, crazyhouse, defineVariant, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { jsonCopy } from '../../support/games.js';
import { gameByChoices, randomChoices } from '../../support/variant-games.js';

const defined = [
  { ...crazyhouse.definition, ...capablanca.definition, name: 'capahouse' },
  {
    ...standard.definition,
    name: 'largest',
    board: { files: 16, ranks: 16 },
    start: `r7k6r/pppppppppppppppp/${'16/'.repeat(12)}PPPPPPPPPPPPPPPP/R7K6R w KQkq - 0 1`,
    castling: { kingTo: ['c', 'o'] },
  },
].map((definition) => unwrap(defineVariant(definition)));

const variants = [...allVariants, ...defined];

describe.each(variants.map((rules) => [rules.name, rules]))('%s', (_, rules) => {
  const forGames = (check) =>
    fc.assert(
      fc.property(randomChoices(90), (choices) => check([...gameByChoices(rules, choices)])),
      { numRuns: 1, endOnFailure: true },
    );

  it('reads back its own FEN, JSON, SAN and UCI', () => {
    forGames((plies) => {
      for (const { position, moves, move } of plies) {
        expect(rules.parseFen(rules.toFen(position)).right).toEqual(position);
        const copy = unwrap(rules.toPosition(jsonCopy(position)));
        expect(new Set(rules.legalMoves(copy).map(toUci)).size).toBe(moves.length);
        if (!move) continue;
        expect(rules.parseSan(copy, unwrap(rules.toSan(copy, move))).right).toEqual(move);
        expect(rules.parseUci(copy, toUci(move)).right).toEqual(move);
      }
    });
  });

  it('accepts exactly the moves that it lists, and explains the others', () => {
    forGames((plies) => {
      const { position, moves } = plies.at(-2);
      const listed = new Set(moves.map((move) => `${move.from ?? move.drop}${move.to}`));
      const origins = [...new Set(plies.flatMap(({ move }) => move?.from ?? []))].slice(-5);
      const subjects = [...origins.map((from) => ({ from })), { drop: 'n' }];
      const wrong = subjects
        .flatMap((subject) => rules.squares.map((to) => ({ ...subject, to })))
        .filter((move) => {
          const result = rules.describeMove(position, { ...move, promotion: 'q' });
          const isListed = listed.has(`${move.from ?? move.drop}${move.to}`);
          return result.left ? isListed || result.left.kind !== 'illegal-move' : !isListed && !result.right.castling;
        });
      expect(wrong).toEqual([]);
    });
  });

  it('plays through the reducer, and survives a save and a PGN', () => {
    const { initialGame, gameReducer, saveGame, loadGame } = createGameKit(rules);
    forGames((plies) => {
      const game = plies
        .slice(0, -1)
        .reduce((state, { move }) => gameReducer(state, { type: 'move', move }), initialGame);
      expect(game.position).toEqual(plies[game.history.length].position);
      expect(game.result !== '*' || game.history.length === plies.length - 1).toBe(true);
      expect(loadGame(saveGame(game)).right).toEqual(game);
      const [read] = parsePgn(toPgn(fromGame(game, { rules })), { variants });
      expect(mainline(read, { variants }).at(-1).position).toEqual(game.position);
    });
  });
});
