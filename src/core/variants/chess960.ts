import { type Either, left, right } from '#either';
import { standardDefinition } from '../rules/standard.js';
import type { PositionError } from '../values/errors.js';
import { invalid, quote, unwrap } from '../values/errors.js';
import type { Position } from '../values/position.js';
import { builtIn, type OnStandardBoard, type VariantRules } from './built-in.js';

export type Chess960 = OnStandardBoard<'chess960'>;

/** Chess with a shuffled home rank. Its `initialPosition` is number 518, the standard array. */
export const chess960: VariantRules<Chess960> = /* @__PURE__ */ (() =>
  builtIn({
    ...standardDefinition,
    name: 'chess960',
    pgnNames: ['Chess960', 'Fischerandom', 'Fischer Random', 'Fischer Random Chess', 'FRC', '960', 'Freestyle'],
    castling: { kingTo: ['c', 'g'], shuffled: true, ontoRook: true },
  }))();

/** Scharnagl's numbering: the digits of a mixed radix place the bishops, the queen and the knights. */
function homeRank(number: number): string {
  const knights = ['nnrkr', 'nrnkr', 'nrknr', 'nrkrn', 'rnnkr', 'rnknr', 'rnkrn', 'rknnr', 'rknrn', 'rkrnn'];
  const rank = [...knights[Math.floor(number / 96)]!];
  rank.splice(Math.floor(number / 16) % 6, 0, 'q');
  const bishopFiles = [(number % 4) * 2 + 1, (Math.floor(number / 4) % 4) * 2].sort();
  for (const file of bishopFiles) rank.splice(file, 0, 'b');
  return rank.join('');
}

/**
 * The Chess960 starting position with a number from 0 to 959. A second number gives Black an array of its own.
 *
 * @example chess960.toFen(unwrap(chess960Position(0))) // 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1'
 */
export function chess960Position(white: number, black: number = white): Either<PositionError, Position<Chess960>> {
  for (const number of [white, black]) {
    if (!Number.isInteger(number) || number < 0 || number > 959) {
      return left(invalid('invalid-position', 'number', `Chess960 is numbered from 0 to 959, not ${quote(number)}`));
    }
  }
  const fen = `${homeRank(black)}/pppppppp/8/8/8/8/PPPPPPPP/${homeRank(white).toUpperCase()} w KQkq -`;
  return right(unwrap(chess960.parseFen(fen)));
}
