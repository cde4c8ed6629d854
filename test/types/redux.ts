import { combineSlices, configureStore, createSlice } from '@reduxjs/toolkit';
import type { Game, MoveInput } from 'tabiya';
import { gameReducer, initialGame } from 'tabiya/machines';
import { createGameSlice } from 'tabiya/redux';
import { crazyhouse } from 'tabiya/variants';

const standard = createGameSlice();
const house = createGameSlice({ name: 'house', rules: crazyhouse });
const store = configureStore({
  reducer: combineSlices(standard, house, { bare: gameReducer }),
  middleware: (defaults) => defaults().concat(standard.flagMiddleware(), house.flagMiddleware()),
});

store.getState().game satisfies Game;
store.getState().house.position.variant satisfies 'crazyhouse';
store.dispatch(house.actions.move({ drop: 'n', to: 'f3' })).type satisfies 'house/move';
store.dispatch(standard.actions.resign('white', { at: 0 })).payload.by satisfies 'white' | 'black';
store.dispatch(standard.actions.join({ player: 'Vera' }));
store.dispatch(standard.actions.undo());

createSlice({
  name: 'last',
  initialState: null as MoveInput | null,
  reducers: {},
  extraReducers: (builder) => builder.addCase(standard.actions.move, (_, { payload }) => payload.move),
});

// @ts-expect-error: standard chess has no drops
standard.actions.move({ drop: 'n', to: 'f3' });
// @ts-expect-error: a resignation says who resigns
standard.actions.resign();
// @ts-expect-error: only a move can carry a claim
standard.actions.undo({ claimDraw: true });
// @ts-expect-error: a game of another variant
house.actions.load(initialGame);
// @ts-expect-error: another slice's action
standard.step(initialGame, house.actions.undo());
