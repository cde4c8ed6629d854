export { type Book, type BookError, readBook, writeBook } from './book.js';
export { type KeyOptions, polyglotKey } from './key.js';
export { type BookLine, type BookOptions, bookDefaults, bookLine, makeBook } from './make-book.js';
export { type BookMove, bookMoves, chooseBookMove } from './moves.js';
