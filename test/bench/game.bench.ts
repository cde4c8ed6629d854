import { configureStore } from '@reduxjs/toolkit';
import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { parsePgn } from 'chessops/pgn';
import { makeSanAndPlay, parseSan } from 'chessops/san';
import { parseUci } from 'chessops/util';
import kokopu from 'kokopu';
import { isOver, loadGame, newGame, playMove, saveGame, toFen, toUci, unwrap } from 'tabiya';
import { gameMachine, gameReducer, initialGame } from 'tabiya/machines';
import { createGameSlice } from 'tabiya/redux';
import { createActor } from 'xstate';
import { compare, compareMemory } from './harness.js';
import { realGames } from './real-games.js';

// The job: take a move as squares, check it, keep it with its SAN and the position after it, and say whether the game
// has ended by mate, stalemate, material, fifty moves or a third repetition. Each contender returns the same report.
const PLIES = 80;

const tabiyaGame = (moves) =>
  moves.reduce((game, move) => (isOver(game) ? game : unwrap(playMove(game, move))), initialGame);
const reportOf = (history, isEnded) => [history.map(({ san }) => san).join(' '), isEnded];
const tabiyaReport = (game) => reportOf(game.history, isOver(game));

/** Counts the earlier occurrences of the last position, back to the last capture or pawn move. */
const isThirdTime = (start, history, halfmoves, isEqual) => {
  const { position } = history.at(-1);
  let count = 1;
  for (let ply = history.length - 2; ply >= history.length - halfmoves; ply -= 2)
    if (isEqual(history[ply - 1]?.position ?? start, position)) count++;
  return count >= 3;
};

const ROLES = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king', 'white'];
const chessopsEqual = (a, b) =>
  a.board.occupied.equals(b.board.occupied) &&
  ROLES.every((role) => a.board[role].equals(b.board[role])) &&
  a.castles.castlingRights.equals(b.castles.castlingRights) &&
  a.toSetup().epSquare === b.toSetup().epSquare;

const chessopsGame = (moves) => {
  const start = Chess.default();
  const history = [];
  let isEnded = false;
  for (const move of moves) {
    const position = (history.at(-1)?.position ?? start).clone();
    if (isEnded || !position.isLegal(move)) break;
    history.push({ move, san: makeSanAndPlay(position, move), position });
    isEnded =
      position.isEnd() || position.halfmoves >= 100 || isThirdTime(start, history, position.halfmoves, chessopsEqual);
  }
  return { history, isEnded };
};

const kokopuGame = (moves) => {
  const start = new kokopu.Position();
  const history = [];
  let isEnded = false;
  let halfmoves = 0;
  for (const { from, to, promotion } of moves) {
    const position = new kokopu.Position(history.at(-1)?.position ?? start);
    const choose = position.isMoveLegal(from, to);
    if (isEnded || !choose) break;
    const move = choose(promotion);
    const san = position.notation(move);
    position.play(move);
    history.push({ move, san, position });
    halfmoves = move.isCapture() || move.movingPiece() === 'p' ? 0 : halfmoves + 1;
    isEnded =
      !position.hasMove() ||
      position.isDead() ||
      halfmoves >= 100 ||
      isThirdTime(start, history, halfmoves, kokopu.Position.isEqual);
  }
  return { history, isEnded };
};

// Each move that chess.js returns carries the FEN after it.
const chessJsGame = (moves) => {
  const chess = new ChessJs();
  const history = [];
  let isEnded = false;
  for (const move of moves) {
    if (isEnded) break;
    history.push(chess.move(move));
    isEnded = chess.isGameOver();
  }
  return { chess, history, isEnded };
};

const games = realGames(12, PLIES).map((plies) => plies.map(({ move }) => move));
const forChessops = (moves) => moves.map((move) => parseUci(toUci(move)));
const operations = games.flatMap((moves) => tabiyaGame(moves).history).length;

const ours = (play) => () => games.map((moves) => tabiyaReport(play(moves)));
const peer =
  (play, inputs = games) =>
  () =>
    inputs.map(play).map(({ history, isEnded }) => reportOf(history, isEnded));

compare(
  'playMove, with SAN, status and repetition',
  { operations, target: 2 },
  {
    tabiya: ours(tabiyaGame),
    chessops: peer(chessopsGame, games.map(forChessops)),
    kokopu: peer(kokopuGame),
    'chess.js': peer(chessJsGame),
  },
);

const slice = createGameSlice();
const throughMachine = {
  gameReducer: (moves) => moves.reduce((game, move) => gameReducer(game, { type: 'move', move }), initialGame),
  'an actor': (moves) => {
    const actor = createActor(gameMachine).start();
    for (const move of moves) actor.send({ type: 'move', move });
    return actor.getSnapshot().context;
  },
  // As in production, where Redux Toolkit drops its checks.
  'a Redux store': (moves) => {
    const middleware = (defaults) =>
      defaults({ immutableCheck: false, serializableCheck: false, actionCreatorCheck: false });
    const store = configureStore({ reducer: { game: slice.reducer }, middleware });
    for (const move of moves) store.dispatch(slice.actions.move(move));
    return store.getState().game;
  },
};

for (const [way, play] of Object.entries(throughMachine))
  compare(
    `A move through ${way}`,
    { operations, target: 3, against: 'chess.js' },
    { tabiya: ours(play), 'chess.js': peer(chessJsGame) },
  );

// Of the peers, only chess.js takes a move back.
const played = games.map(tabiyaGame);
const playedByChessJs = games.map((moves) => chessJsGame(moves).chess);
compare(
  'Undo, and the move played again',
  { operations: games.length, target: 2 },
  {
    tabiya: () =>
      played.map((game) => gameReducer(gameReducer(game, { type: 'undo' }), { type: 'redo' }).history.at(-1).san),
    'chess.js': () => playedByChessJs.map((chess) => chess.move(chess.undo()).san),
  },
);

// Each library reads its own stored form, and checks every move. chessops and kokopu keep no position but the last.
const movetexts = played.map(({ history }) => history.map(({ san }) => san).join(' '));
const saves = played.map(saveGame);
const kokopuGames = movetexts.map((text) => kokopu.pgnRead(`${text} *`, 0));
const kokopuSaves = kokopuGames.map((game) => JSON.stringify(game.pojo()));

compare(
  'The moves of a game in SAN',
  { operations: games.length, target: 2 },
  {
    tabiya: () => played.map(({ history }) => history.map(({ san }) => san)),
    kokopu: () => kokopuGames.map((game) => game.nodes().map((node) => node.notation())),
    'chess.js': () => playedByChessJs.map((chess) => chess.history()),
  },
);

compare(
  'Saving a game',
  { operations: games.length, target: 2 },
  {
    tabiya: () => played.map(saveGame).length,
    kokopu: () => kokopuGames.map((game) => JSON.stringify(game.pojo())).length,
    'chess.js': () => playedByChessJs.map((chess) => chess.pgn()).length,
  },
);

const chessopsLoad = (text) => {
  const position = Chess.default();
  for (const { san } of parsePgn(text)[0].moves.mainline()) position.play(parseSan(position, san));
  return position.fullmoves;
};

const chessJsLoad = (text) => {
  const chess = new ChessJs();
  chess.loadPgn(text);
  return chess.moveNumber();
};

compare(
  'Loading a game',
  { operations: games.length, target: 2 },
  {
    tabiya: () => saves.map((save) => unwrap(loadGame(save)).position.fullmoves),
    chessops: () => movetexts.map(chessopsLoad),
    kokopu: () => kokopuSaves.map((save) => (kokopu.Game.fromPOJO(JSON.parse(save)).plyCount() >> 1) + 1),
    'chess.js': () => movetexts.map(chessJsLoad),
  },
);

const fens = played.map(({ history }) => toFen(history[20].position));
compare(
  'A new game from a FEN',
  { operations: fens.length, target: 2 },
  {
    tabiya: () => fens.map((fen) => unwrap(newGame({ fen })).position.fullmoves),
    kokopu: () =>
      fens.map((fen) => {
        const [game, position] = [new kokopu.Game(), new kokopu.Position('regular', 'empty')];
        const { fullMoveNumber } = position.fen(fen);
        game.initialPosition(position, fullMoveNumber);
        return position.isLegal() && fullMoveNumber;
      }),
    'chess.js': () => fens.map((fen) => new ChessJs(fen).moveNumber()),
  },
);

const kept = realGames(60, PLIES).map((plies) => plies.slice(0, PLIES).map(({ move }) => move));
compareMemory(
  `Memory per ${PLIES}-ply game with its positions`,
  { count: kept.length, target: 2, against: 'chessops' },
  {
    tabiya: () => kept.map(tabiyaGame),
    chessops: () => kept.map(forChessops).map(chessopsGame),
    kokopu: () => kept.map(kokopuGame),
    'chess.js': () => kept.map(chessJsGame),
  },
);
