import {
  capturedPieces,
  legalMoves,
  loadGame,
  newGame,
  parseFen,
  pieceIds,
  play,
  playMove,
  saveGame,
  toFen,
  unwrap,
} from 'tabiya';
import { gameMachine, gameReducer } from 'tabiya/machines';
import { allVariants } from 'tabiya/variants';
import { createActor } from 'xstate';

// The same calls for Node and for a browser. Each workload is [operations, run].

const revived = (value) => JSON.parse(JSON.stringify(value));
const frozen = (value) => {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
};

const over = (items, call) => [items.length, () => items.forEach(call)];

/** A seeded random game of this many plies, and a move to play next. */
const longGame = (plies) => {
  for (let seed = 1; ; seed++) {
    let game = unwrap(newGame({ policy: 'fide' }));
    let state = seed;
    while (game.result === '*') {
      state = (state * 48271) % 2147483647;
      const moves = legalMoves(game.position);
      // Kings' and pieces' quiet moves make a game long; a pawn move now and then keeps it from the 75-move rule.
      const tries = moves.map((_, index) => moves[(state + index) % moves.length]);
      const wantsReset = game.position.halfmoves > 100;
      const move =
        tries.find((tried) => (unwrap(play(game.position, tried)).halfmoves === 0) === wantsReset) ?? tries[0];
      if (game.history.length === plies) return { game, move };
      game = unwrap(playMove(game, move));
    }
  }
};

export const workloads = (plies) => {
  const positions = plies.map(({ fen, move }) => ({ position: unwrap(parseFen(fen)), move }));
  const states = { fresh: positions, frozen: frozen(revived(positions)), revived: revived(positions) };
  const rows = {};

  // As in an application that plays them all: V8 then sees every variant's hooks in the one generator.
  for (const rules of allVariants) rules.perft(rules.initialPosition, 3);

  for (const [state, items] of Object.entries(states)) {
    rows[`legalMoves, ${state}`] = over(items, ({ position }) => legalMoves(position));
    rows[`play, ${state}`] = over(items, ({ position, move }) => play(position, move));
  }
  rows['play, refused with its reason'] = over(positions, ({ position, move }) =>
    play(position, { from: move.from, to: 'h4' }),
  );
  rows.parseFen = over(plies, ({ fen }) => parseFen(fen));
  rows.toFen = over(positions, ({ position }) => toFen(position));

  for (const length of [80, 800]) {
    const { game, move } = longGame(length);
    const copy = revived(game);
    const save = saveGame(game);
    const actor = createActor(gameMachine, { input: { game } }).start();
    const once = (name, run) => {
      rows[`${name}, at ply ${length}`] = [1, run];
    };
    once('playMove', () => playMove(game, move));
    once('gameReducer', () => gameReducer(game, { type: 'move', move }));
    once('gameReducer, revived', () => gameReducer(copy, { type: 'move', move }));
    once('gameReducer, refused', () => gameReducer(game, { type: 'move', move: 'a1a1' }));
    once('gameReducer, undo', () => gameReducer(game, { type: 'undo' }));
    once('actor, a move and its undo', () => {
      actor.send({ type: 'move', move });
      actor.send({ type: 'undo' });
    });
    once('pieceIds', () => pieceIds(game));
    once('capturedPieces', () => capturedPieces(game));
    once('saveGame', () => saveGame(game));
    once('loadGame', () => unwrap(loadGame(save)));
  }
  return rows;
};

/** Nanoseconds per operation of each workload: the median of five rounds, after one to warm up. */
export const timeWorkloads = (plies) =>
  Object.entries(workloads(plies)).map(([name, [operations, run]]) => {
    const rounds = [100, 20, 20, 20, 20, 20].map((ms) => {
      const start = performance.now();
      let calls = 0;
      for (; performance.now() - start < ms; calls++) run();
      return ((performance.now() - start) * 1e6) / calls / operations;
    });
    return [name, rounds.slice(1).sort((a, b) => a - b)[2]];
  });
