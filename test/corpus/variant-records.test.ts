import { toUci, unwrap } from 'tabiya';
import { mainline, parsePgn, toPgn } from 'tabiya/pgn';
import { allVariants, antichess, horde } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { corpusFiles, corpusTable, readCorpus } from '../support/corpus.js';

describe('the horde material table', () => {
  it('agrees in every row on whether White can still win', () => {
    const rows = readCorpus('endings/horde_insufficient_material.csv').trim().split(/\r?\n/);
    const wrong = rows.filter((row) => {
      const [fen, insufficient] = row.split(',');
      return `${horde.isUnwinnable(unwrap(horde.parseFen(fen)), 'white')}` !== insufficient;
    });
    expect(rows.length).toBeGreaterThan(20_000);
    expect(wrong).toEqual([]);
  });
});

describe("kokopu's antichess and horde positions", () => {
  const rows = corpusTable('positions/kokopu-positions.csv').filter(({ VARIANT }) =>
    ['antichess', 'horde'].includes(VARIANT),
  );
  // A side that has run out of pieces out of turn: no game gets there, but the position has a clear result.
  const LOADED_ANYWAY = ['Antichess - No black piece 2', 'Antichess - No white piece 2', 'Horde - White with no piece'];
  const sorted = (list, separator) => list.split(separator).filter(Boolean).sort();
  const withoutCounters = (fen) => fen.split(' ').slice(0, 4).join(' ');

  it.each(rows.map((row) => [row.LABEL, row]))('%s', (label, row) => {
    const rules = row.VARIANT === 'horde' ? horde : antichess;
    const parsed = rules.parseFen(row.FEN);
    expect(parsed._tag).toBe(row.LEGAL === 'true' || LOADED_ANYWAY.includes(label) ? 'Right' : 'Left');
    if (row.LEGAL !== 'true') return;
    const position = parsed.right;
    const played = rules.legalMoves(position).map((move) => unwrap(rules.describeMove(position, move)));
    expect(rules.checkers(position).length > 0).toBe(row.CHECK === 'true');
    expect(Boolean(rules.outcome(position)?.winner)).toBe(row.CHECKMATE === 'true');
    expect(played.map(({ move }) => toUci(move)).sort()).toEqual(sorted(row.UCI_MOVES, '/'));
    expect(played.map(({ san }) => san).sort()).toEqual(sorted(row.NOTATIONS, '/'));
    expect(played.map((details) => withoutCounters(rules.toFen(details.position))).sort()).toEqual(
      sorted(row.SUCCESSORS, '|').map(withoutCounters),
    );
  });
});

describe('variant PGNs', () => {
  const options = { variants: allVariants };
  const sansOf = (game) => mainline(game, options).map(({ san }) => san);

  it.each(corpusFiles('pgn/variants', '.pgn'))('%s is read, judged and written back', (path) => {
    const text = readCorpus(path);
    const games = parsePgn(text, options);
    expect(games).toHaveLength(text.match(/\[Variant /g).length);
    for (const game of games) {
      if (game.tags.Variant.startsWith('Seirawan')) {
        expect(game.problems[0].message).toContain('Seirawan');
        continue;
      }
      expect(game.problems).toEqual([]);
      const { position } = mainline(game, options).at(-1);
      const outcome = allVariants.find(({ name }) => name === position.variant).outcome(position);
      if (outcome) expect(game.tags.Result).toBe({ white: '1-0', black: '0-1', null: '1/2-1/2' }[outcome.winner]);
      expect(sansOf(parsePgn(toPgn(game), options)[0])).toEqual(sansOf(game));
    }
  });
});
