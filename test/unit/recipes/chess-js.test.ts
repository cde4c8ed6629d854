import { Chess, validateFen } from 'chess.js';
import * as tabiya from 'tabiya';
import * as machines from 'tabiya/machines';
import * as pgn from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { FOOLS_MATE, gameOf, SHUFFLE } from '../../support/games.js';
import { readPage, tokensOf } from '../../support/markdown.js';

const { toFen, toUci, unwrap } = tabiya;

const rows = tokensOf(readPage('docs/coming-from-chess-js.md'), 'table')
  .filter(({ header }) => header[0].text === 'chess.js')
  .flatMap((table) => table.rows.map((cells) => cells.slice(0, 2).map(({ text }) => text.slice(1, -1))))
  .map(([theirs, ours]) => ({ theirs, ours, method: theirs.match(/(\w+)\(/)[1] }));

const evaluate = (code, scope) => new Function(...Object.keys(scope), `return ${code}`)(...Object.values(scope));

/** Games that between them give each question both answers, and the arguments to ask with. */
const SCENES = [
  [undefined, 'e4 e5 Nf3 Nc6 Bb5 a6', 'e1', 'white', 'n'],
  [undefined, 'e4 a6 e5 d5', 'e5', 'black', 'p'],
  [undefined, 'd4 e6 c4 Bb4+', 'd2', 'white', 'b'],
  [undefined, FOOLS_MATE, 'g3', 'black', 'q'],
  [undefined, `${SHUFFLE} ${SHUFFLE}`, 'e4', 'white', 'r'],
  ['r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq - 0 30', 'Rh2 Rh7', 'b7', 'black', 'r'],
  ['4r2k/3p4/8/4P3/8/8/8/4K3 b - - 0 40', 'd5', 'e5', 'black', 'p'],
  ['7k/8/6K1/8/8/8/8/5Q2 w - - 0 60', 'Qf7', 'g8', 'white', 'n'],
  ['7k/8/8/8/8/8/r7/KN6 w - - 0 60', 'Kxa2', 'b1', 'black', 'n'],
  ['7k/8/6K1/8/8/8/R6P/8 w - - 99 90', 'Rb2', 'h2', 'white', 'r'],
].map(([fen, moves, square, color, kind]) => {
  const game = gameOf({ fen }, moves);
  const setUp = fen ? `[SetUp "1"]\n[FEN "${fen}"]\n` : '';
  const text = `[Annotator "Vera"]\n${setUp}\n${moves.replace(' ', ' {First} ')} {Last} *`;
  const opened = unwrap(machines.newAnalysis({ game: pgn.parsePgn(text)[0] }));
  const analysis = machines.analysisReducer(opened, { type: 'analysis/toEnd' });
  const [move] = tabiya.legalMoves(game.position);
  return { game, position: game.position, analysis, text, fen: toFen(game.position), move, square, color, kind };
});

const same = (value) => value;
const sorted = (list) => list.toSorted();
const letterOf = (piece) => (piece ? piece.color[0] + (piece.kind ?? piece.type) : null);
const placement = (fen) => fen.split(' ')[0];
const withoutCounters = (fen) => fen.split(' ').slice(0, 4);
const byFen = [(_, chess) => chess.fen(), (game) => toFen(game.position)];
const byPlacement = [(_, chess) => placement(chess.fen()), (setup) => placement(toFen(setup))];
const ownTags = (tags) => [tags.Annotator ?? null, tags.FEN ?? null, tags.Event?.replace('?', '') || null];
const byTags = [(_, chess) => ownTags(chess.getHeaders()), ({ game }) => ownTags(game.tags)];
const theirComments = (_, chess) => chess.getComments().map(({ comment }) => comment);
const commentsOf = (game) => pgn.mainline(game).flatMap(({ comment }) => comment ?? []);
const byComments = [theirComments, ({ game }) => commentsOf(game)];
const sansOf = (text) => pgn.mainline(pgn.parsePgn(text)[0]).map(({ san }) => san);
const both = (read) => [read, read];

/** How to read the two answers, where their forms differ. chess.js's reader also gets the object that was changed. */
const READERS = {
  Chess: [(chess) => chess.fen(), byFen[1]],
  load: byFen,
  reset: byFen,
  move: byFen,
  undo: byFen,
  loadPgn: byFen,
  validateFen: [({ ok }) => ok, ({ _tag }) => _tag === 'Right'],
  moves: both((moves) => sorted(moves.map((move) => (move.from ? toUci(move) : move)))),
  turn: [same, (color) => color[0]],
  getCastlingRights: [
    same,
    (letters, { color }) =>
      color === 'white'
        ? { k: letters.includes('K'), q: letters.includes('Q') }
        : { k: letters.includes('k'), q: letters.includes('q') },
  ],
  get: both(letterOf),
  board: [
    (board) => board.map((row) => row.map(letterOf)),
    (board) => board.map((row) => row.map(({ piece }) => letterOf(piece))),
  ],
  ascii: both((diagram) => diagram.replace(/[\s|+-]/g, '')),
  attackers: both(sorted),
  hash: [
    (hash) => SCENES.map(({ fen }) => new Chess(fen.replace(/\d+ \d+$/, '0 1')).hash() === hash),
    (key) => SCENES.map(({ position }) => tabiya.positionKey({ ...position, halfmoves: 0 }) === key),
  ],
  clear: [byFen[0], (setup) => toFen(setup)],
  put: byPlacement,
  remove: byPlacement,
  setTurn: [(_, chess) => withoutCounters(chess.fen()), (checked) => withoutCounters(toFen(unwrap(checked)))],
  setCastlingRights: [byFen[0], (checked) => toFen(unwrap(checked))],
  pgn: both(sansOf),
  getHeaders: both(ownTags),
  header: both(ownTags),
  setHeader: byTags,
  removeHeader: byTags,
  getComments: [same, (plies) => plies.map(({ position, comment }) => ({ fen: toFen(position), comment }))],
  setComment: byComments,
  removeComment: byComments,
  deleteComment: byComments,
  removeComments: [theirComments, commentsOf],
  deleteComments: [theirComments, commentsOf],
};

/** Where the page says that the two differ, or that both refuse. */
const APPLIES = {
  move: ({ game }) => tabiya.isPlaying(game),
  setTurn: ({ position }) => tabiya.checkers(position).length === 0,
  hash: ({ fen }) => !fen.startsWith('4r2k'),
};

describe('the page for users of chess.js', () => {
  it('has a row for every public method', () => {
    const methods = Object.getOwnPropertyNames(Chess.prototype).filter((name) => !/^(_|constructor)/.test(name));
    expect(new Set(rows.map(({ method }) => method))).toEqual(new Set([...methods, 'Chess', 'validateFen']));
  });

  it.each(rows)('is right about $theirs', ({ theirs, ours, method }) => {
    const [readTheirs, readOurs] = READERS[method] ?? both(same);
    const answers = SCENES.filter(APPLIES[method] ?? Boolean).map((scene) => {
      const chess = new Chess();
      chess.loadPgn(scene.text);
      const color = scene.color[0];
      const theirScope = { ...scene, Chess, validateFen, chess, color, piece: { color, type: scene.kind } };
      const answer = readOurs(evaluate(ours, { ...tabiya, ...machines, ...pgn, ...scene }), scene);
      expect(answer, scene.fen).toEqual(readTheirs(evaluate(theirs, theirScope), chess));
      return answer;
    });
    if (/^i[sn][A-Z]/.test(method)) expect(new Set(answers)).toEqual(new Set([true, false]));
  });
});
