export { type Book, type BookError, readBook, writeBook } from './book.js';
export { type KeyOptions, polyglotKey } from './key.js';
export { type BookOptions, bookDefaults, makeBook } from './make-book.js';
export { type BookMove, bookMoves, chooseBookMove } from './moves.js';
