import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { type Rules, unwrap } from 'tabiya';
import { type Book, bookMoves, readBook } from 'tabiya/books';
import { orExit } from '../arguments.js';
import { causeOf } from '../output.js';
import { wordsOf } from '../play/commands.js';

export interface MovesOptions {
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
export function listMoves(path: string, line: string, { fen, variant: rules }: MovesOptions, command: Command): void {
  if (!['standard', 'chess960'].includes(rules.name)) command.error('error: books are for standard chess and Chess960');
  let position = fen === undefined ? rules.initialPosition : orExit(command, rules.parseFen(fen));
  for (const word of wordsOf(line)) position = orExit(command, rules.play(position, word));

  const moves = bookMoves(openBook(path, command), position);
  const total = moves.reduce((sum, { weight }) => sum + weight, 0);
  for (const { move, weight } of moves) {
    const share = `${((100 * weight) / (total || 1)).toFixed(1)}%`;
    console.log(unwrap(rules.toSan(position, move)).padEnd(8) + String(weight).padStart(5) + share.padStart(8));
  }
  if (moves.length === 0) console.error('The book has no move in this position');
}
