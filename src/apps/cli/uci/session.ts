import { readFileSync } from 'node:fs';
import type { Position, Rules, Variant } from 'tabiya';
import { type Book, readBook } from 'tabiya/books';
import type { GameSoFar } from 'tabiya/players';
import { type Either, left, right } from '#either';
import manifest from '../../../../package.json' with { type: 'json' };
import { causeOf } from '../output.js';
import { readGo } from './go.js';
import { CLEAR_HASH, DEFAULTS, declarations, NO_FILE, rulesOf, type Settings, withOption } from './options.js';
import { createSearchQueue } from './search-queue.js';

/** The position after a null move, which a side in check cannot make. */
function pass(rules: Rules, position: Position<Variant>): Either<string, Position<Variant>> {
  const { turn, halfmoves, fullmoves } = position;
  if (rules.checkers(position).length > 0) return left('A null move is illegal in check');
  const passed = rules.toPosition({
    ...position,
    turn: turn === 'white' ? 'black' : 'white',
    enPassant: null,
    halfmoves: halfmoves + 1,
    fullmoves: turn === 'white' ? fullmoves : fullmoves + 1,
  });
  return passed._tag === 'Left' ? left(passed.left.message) : passed;
}

/** Reads the words after `position`. The GUI judges draws, so moves may go on past one. */
export function readPosition(rules: Rules, words: readonly string[]): Either<string, GameSoFar<Variant>> {
  const movesAt = words.includes('moves') ? words.indexOf('moves') : words.length;
  const [kind, ...fen] = words.slice(0, movesAt);
  if (kind !== 'fen' && (kind !== 'startpos' || fen.length > 0))
    return left('position needs startpos or fen FEN, and then any moves after the word moves');
  const start = kind === 'fen' ? rules.parseFen(fen.join(' ')) : right(rules.initialPosition);
  if (start._tag === 'Left') return left(start.left.message);

  let history: GameSoFar<Variant>['history'][number][] = [];
  let [first, position] = [start.right, start.right];
  for (const [index, word] of words.slice(movesAt + 1).entries()) {
    if (word === '0000') {
      const passed = pass(rules, position);
      if (passed._tag === 'Left') return left(`Ply ${index + 1}: ${passed.left}`);
      // Nothing from before a null move counts as a repetition.
      [first, position, history] = [passed.right, passed.right, []];
    } else {
      const played = rules.describeMove(position, word);
      if (played._tag === 'Left') return left(`Ply ${index + 1}: ${played.left.message}`);
      position = played.right.position;
      history.push({ move: played.right.move, position });
    }
  }
  return right({ start: first, history, position });
}

function openBook(path: string): Either<string, Book | null> {
  if (path === NO_FILE) return right(null);
  try {
    const book = readBook(readFileSync(path));
    return book._tag === 'Left' ? left(`${path}: ${book.left.message}`) : book;
  } catch (error) {
    return left(`${path} cannot be read: ${causeOf(error)}`);
  }
}

/** The engine's side of a UCI conversation. */
export function createSession(say: (line: string) => void) {
  const searches = createSearchQueue(say);
  const complain = (message: string): void => say(`info string ${message}`);
  let settings: Settings = DEFAULTS;
  let book: Book | null = null;
  let epoch = 0;
  // Kept as words and read again by `go`, since a GUI may set the variant after the position.
  let position: readonly string[] = ['startpos'];

  const commands: Readonly<Record<string, (words: readonly string[], line: string) => unknown>> = {
    uci() {
      for (const line of [
        `id name tabiya ${manifest.version}`,
        'id author the tabiya project',
        ...declarations(),
        'uciok',
      ])
        say(line);
    },
    async isready() {
      await searches.warmUp({ settings, epoch });
      say('readyok');
    },
    setoption(words, line) {
      const [, name] = /^name (.+?)(?: value(?: .*)?)?$/.exec(words.join(' ')) ?? [];
      // Taken from the line, since the spaces in a path count.
      const value = /\svalue\s(.*)/.exec(line)?.[1]?.trim() ?? '';
      if (name === undefined) return complain('setoption needs name NAME value VALUE');
      if (name.toLowerCase() === CLEAR_HASH.toLowerCase()) return void epoch++;
      const changed = withOption(settings, name, value);
      if (changed._tag === 'Left') return complain(changed.left);
      settings = changed.right;
      if (name.toLowerCase() !== 'bookfile') return;
      const opened = openBook(settings.BookFile);
      book = opened._tag === 'Right' ? opened.right : null;
      if (opened._tag === 'Left') complain(opened.left);
    },
    ucinewgame() {
      epoch++;
      position = ['startpos'];
    },
    position(words) {
      position = words;
      const game = readPosition(rulesOf(settings), words);
      if (game._tag === 'Left') complain(game.left);
    },
    go(words) {
      searches.stopEndless();
      const rules = rulesOf(settings);
      const game = readPosition(rules, position);
      if (game._tag === 'Right')
        return searches.add({
          ...readGo(words, rules, game.right.position, settings, complain),
          game: game.right,
          settings,
          book,
          epoch,
        });
      complain(`There is no position to search. ${game.left}`);
      searches.addPass();
    },
    stop: searches.stopAll,
    ponderhit: searches.ponderHit,
    quit: searches.stopAll,
    debug() {},
    register() {},
  };

  return {
    /** As the protocol asks, words that come before a command are skipped. */
    async obey(line: string): Promise<string | undefined> {
      const words = line.split(/\s+/).filter(Boolean);
      const at = words.findIndex((word) => Object.hasOwn(commands, word));
      if (at !== 0 && words.length > 0) complain(`Unknown command: ${words[0]?.slice(0, 40)}`);
      const name = words[at];
      if (name !== undefined) await commands[name]?.(words.slice(at + 1), line);
      return name;
    },
    /** At the end of the input, searches with a limit still run to it. */
    finish(): Promise<void> {
      searches.stopEndless();
      return searches.finish();
    },
  };
}
