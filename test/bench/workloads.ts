import {
  capturedPieces,
  legalMoves,
  loadGame,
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
import { frozen, longGame, revived } from './states.js';
import { timeOf } from './timing.js';

// The same calls for Node and for a browser. Each workload is [operations, run].

const over = (items, call) => [items.length, () => items.forEach(call)];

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

/** Nanoseconds per operation of each workload. */
export const timeWorkloads = (plies) =>
  Object.entries(workloads(plies)).map(([name, [operations, run]]) => [name, timeOf(run) / operations]);
