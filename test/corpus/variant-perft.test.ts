import * as variants from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { corpusFiles, corpusTable } from '../support/corpus.js';
import { courier, makruk, xiangqi } from '../support/fairy-games.js';
import { checkPerft, readPerftFile } from '../support/perft-files.js';

// Set it to Infinity to check every figure, which takes a few minutes.
const MAX_NODES = Number(process.env.TABIYA_PERFT_NODES ?? 6_500_000);

const rulesByName = {
  '3check': variants.threeCheck,
  antichess: variants.antichess,
  atomic: variants.atomic,
  capablanca: variants.capablanca,
  crazyhouse: variants.crazyhouse,
  fischerandom: variants.chess960,
  gardner: variants.gardner,
  gothic: variants.gothic,
  horde: variants.horde,
  kingofthehill: variants.kingOfTheHill,
  losalamos: variants.losAlamos,
  racingkings: variants.racingKings,
  shatranj: variants.shatranj,
  shako: variants.shako,
  grasshopper: variants.grasshopper,
  xiangqi,
  makruk,
  courier,
};

const expectCounts = (rules, entries) => {
  const { wrong, checked } = checkPerft(rules, entries, MAX_NODES);
  expect(wrong).toEqual([]);
  expect(checked).toBeGreaterThan(0);
};

describe('perft in the variants', () => {
  it.each(corpusFiles('perft/variants', '.perft'))('matches %s', (path) => {
    expectCounts(rulesByName[/(\w+)\.perft$/.exec(path)[1]], readPerftFile(path));
  });

  // Cute Chess plays atomic by other rules, and so counts 4,865,037 here.
  const isOtherAtomic = ({ variant, nodes }) => variant === 'atomic' && nodes === '4865037';
  // Its counts include capturing the king.
  const IMPOSSIBLE = '5k4/4P5/10/10/10/10/10/5K4 w - - 0 1';
  const rows = corpusFiles('perft/fairy', '.tsv')
    .flatMap(corpusTable)
    .filter((row) => !isOtherAtomic(row) && row.fen !== IMPOSSIBLE);

  it.each(Object.entries(rulesByName))("matches other programs' figures for %s", (name, rules) => {
    const entries = rows
      .filter(({ variant }) => variant === name)
      .map(({ fen, depth, nodes }) => ({
        // Cute Chess writes Makruk's count in place of the en passant square.
        fen: fen === 'startpos' ? rules.definition.start : fen.replace(' - 0 0 1', ' - - 0 1'),
        counts: [{ depth: Number(depth), nodes: Number(nodes) }],
      }));
    expectCounts(rules, entries);
  });

  it('refuses the one listed position in which the waiting side is in check', () => {
    expect(variants.capablanca.parseFen(IMPOSSIBLE).left.field).toBe('turn');
  });

  it('counts the atomic start as lichess does', () => {
    expect(variants.atomic.perft(variants.atomic.initialPosition, 5)).toBe(4_864_979);
  });
});
