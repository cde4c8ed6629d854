import { newGame, playMove, unwrap } from 'tabiya';
import { gameReducer, step } from 'tabiya/machines';
import { expect, it } from 'vitest';
import { jsonCopy } from '../../support/games.js';

it('lets a draw be agreed once Black has answered a first move that the FEN holds', () => {
  const fen = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
  const offered = gameReducer(unwrap(newGame({ policy: 'fide', fen })), { type: 'offerDraw', by: 'black' });
  const accept = { type: 'acceptDraw', by: 'white' };
  expect(step(offered, accept).left.kind).toBe('too-early');
  expect(step(unwrap(playMove(offered, 'e5')), accept).right.reason).toBe('agreement');
});

it('freezes nothing behind a proxy that wraps each read afresh', () => {
  const observed = (value) =>
    value && typeof value === 'object' ? new Proxy(value, { get: (target, key) => observed(target[key]) }) : value;
  const state = jsonCopy(unwrap(newGame({ timeControl: '60', players: { white: 'Vera' } })));
  const next = unwrap(step(observed(state), { type: 'offerDraw', by: 'white', at: 0 }));
  expect([state.clock, state.players].map(Object.isFrozen)).toEqual([false, false]);
  expect(jsonCopy(next)).toEqual({ ...state, drawOffer: 'white' });
});
