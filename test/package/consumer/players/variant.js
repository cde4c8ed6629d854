import { unwrap } from 'tabiya';
import { defineVariant, gardner } from 'tabiya/variants';

export const queenless = unwrap(
  defineVariant({ ...gardner.definition, name: 'queenless', start: 'rnb1k/ppppp/5/PPPPP/RNB1K w - - 0 1' }),
);
