import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { type Rules, type SanOptions, unwrap } from 'tabiya';
import { type Book, bookMoves, readBook } from 'tabiya/books';
import { orExit } from '../arguments.js';
import { spell, wordsOf } from '../notation.js';
import { causeOf } from '../output.js';

export interface MovesOptions extends SanOptions {
  readonly fen?: string;
  readonly variant: Rules;
}

function openBook(path: string, command: Command): Book {
  try {
    const book = readBook(readFileSync(path));
    return book._tag === 'Right' ? book.right : command.error(`error: ${path}: ${book.left.message}`);
  } catch (error) {
    return command.error(`error: ${path} cannot be read: ${causeOf(error)}`);
  }
}

/** Prints each of a book's moves after a line, with its weight and its share of the weights. */
export function listMoves(path: string, line: string, options: MovesOptions, command: Command): void {
  const { fen, variant: rules, language } = options;
  if (!['standard', 'chess960'].includes(rules.name)) command.error('error: books are for standard chess and Chess960');
  let position = fen === undefined ? rules.initialPosition : orExit(command, rules.parseFen(fen));
  for (const word of wordsOf(line)) {
    position = unwrap(rules.play(position, orExit(command, rules.parseSan(position, word, { language }))));
  }

  const moves = bookMoves(openBook(path, command), position);
  const total = moves.reduce((sum, { weight }) => sum + weight, 0);
  for (const { move, weight } of moves) {
    const share = `${((100 * weight) / (total || 1)).toFixed(1)}%`;
    console.log(spell(rules, position, move, options).padEnd(8) + String(weight).padStart(5) + share.padStart(8));
  }
  if (moves.length === 0) console.error('The book has no move in this position');
}
