import { toUci, unwrap } from 'tabiya';
import { chess960, chess960Position, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { corpusTable } from '../support/corpus.js';

const RULES = { regular: standard, chess960 };
const list = (text, separator = '/') => (text ? text.split(separator) : []).sort();
const placementAndTurn = (fen) => fen.split(' ').slice(0, 2).join(' ');

describe('kokopu’s positions', () => {
  const rows = corpusTable('positions/kokopu-positions.csv').filter((row) => RULES[row.VARIANT]);
  // kokopu keeps one of two rights on the same wing. Which was meant cannot be known, so we refuse the text.
  const isAmbiguous = (row) => /many rooks|between rooks 1/.test(row.LABEL);
  // kokopu drops the right of a king in the corner, which no Chess960 array has. We take the FEN at its word.
  const isCornered = (row) => row.LABEL.includes('king in corner');

  it.each(rows.filter((row) => row.LEGAL === 'false' || isAmbiguous(row)))('refuses $LABEL', (row) => {
    expect(RULES[row.VARIANT].parseFen(row.FEN).left?.kind).toBe('invalid-fen');
  });

  it.each(rows.filter((row) => row.LEGAL === 'true' && !isAmbiguous(row) && !isCornered(row)))(
    'agrees on $LABEL',
    (row) => {
      const rules = RULES[row.VARIANT];
      const position = unwrap(rules.parseFen(row.FEN));
      const moves = rules.legalMoves(position).map((move) => unwrap(rules.describeMove(position, move)));
      expect(moves.map(({ move }) => toUci(move)).sort()).toEqual(list(row.UCI_MOVES));
      expect(moves.map(({ san }) => san).sort()).toEqual(list(row.NOTATIONS));
      expect(moves.map((move) => placementAndTurn(rules.toFen(move.position))).sort()).toEqual(
        list(row.SUCCESSORS, '|').map(placementAndTurn),
      );
      expect(position.enPassant?.[0] ?? '-').toBe(row.EFF_EN_PASSANT);
      expect(`${rules.checkers(position).length > 0}`).toBe(row.CHECK);
      expect(`${rules.status(position) === 'checkmate'}`).toBe(row.CHECKMATE);
      expect(`${rules.status(position) === 'stalemate'}`).toBe(row.STALEMATE);
      if (row.HAS_MOVE === 'true')
        expect(`${rules.outcome(position)?.reason === 'insufficient-material'}`).toBe(row.DEAD);
    },
  );
});

it('numbers the Chess960 arrays as Scharnagl does', () => {
  const rows = corpusTable('positions/kokopu-scharnagl.csv');
  expect(rows).toHaveLength(960);
  expect(rows.map((row) => unwrap(chess960Position(Number(row.CODE))))).toEqual(
    rows.map((row) => unwrap(chess960.parseFen(row.FEN))),
  );
});
