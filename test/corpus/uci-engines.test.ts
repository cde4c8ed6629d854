import { join } from 'node:path';
import { initialPosition, isOver, newGame, parseFen, unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { createAnalyserMachine, enginePlayer, humanPlayer, uciPlayer } from 'tabiya/players';
import { capablanca, chess960, crazyhouse, kingOfTheHill, threeCheck } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { sans, started, startMatch, until } from '../support/players.js';

const STOCKFISH = process.env.STOCKFISH ?? '/usr/games/stockfish';
const stockfish = (options) => uciPlayer({ command: STOCKFISH, ...options });
const CLI = join(import.meta.dirname, '../../dist/cli.js');
const isDone = (_, state) => state.matches({ running: 'done' });

describe('Stockfish', () => {
  it('beats the weakest level', async () => {
    const match = startMatch({ white: enginePlayer({ level: 1, seed: 1 }), black: stockfish({ depth: 6 }) });
    const { game, error } = await until(match, (context) => isOver(context.game));
    expect([error, game.status, game.result]).toEqual([null, 'checkmate', '0-1']);
  });

  it('plays tabiya uci on a clock', async () => {
    const black = uciPlayer({ command: process.execPath, args: [CLI, 'uci'], options: { Level: 3 } });
    const match = startMatch({ white: stockfish({ nodes: 500 }), black }, unwrap(newGame({ timeControl: '20+0.1' })));
    const { game, error } = await until(match, (context) => context.game.history.length >= 12);
    expect([error, game.result]).toEqual([null, '*']);
  });

  it('castles in Chess960', async () => {
    const analyser = started(createAnalyserMachine({ rules: chess960, engine: stockfish({ depth: 2 }) }));
    const game = unwrap(chess960.parseFen('k7/8/8/8/8/8/8/5KR1 w G - 0 1'));
    analyser.send({ type: 'analyse', game, limits: { moves: ['O-O'] } });
    expect((await until(analyser, isDone)).result.move).toEqual({ from: 'f1', to: 'g1' });
  });

  it('analyses without end, and turns to the next position', async () => {
    const analyser = started(createAnalyserMachine({ engine: stockfish({ lines: 3 }) }));
    analyser.send({ type: 'analyse', game: initialPosition });
    expect((await until(analyser, ({ result }) => result?.lines[2]?.depth >= 6)).error).toBeNull();
    analyser.send({ type: 'analyse', game: unwrap(parseFen('r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1')) });
    await until(analyser, ({ result }) => result?.mate === 2);
    analyser.send({ type: 'stop' });
    expect((await until(analyser, isDone)).result).toMatchObject({
      move: { from: 'e2', to: 'e8' },
      mate: 2,
      score: 31_997,
    });
    analyser.send({ type: 'analyse', game: unwrap(parseFen('k7/1Q6/2K5/8/8/8/8/8 b - - 0 1')), limits: { depth: 1 } });
    expect((await until(analyser, isDone)).result).toMatchObject({ move: null, mate: 0, score: -32_000 });
  });

  it('drops its search for a new game, and moves when it is hurried', async () => {
    const match = startMatch({ white: humanPlayer, black: stockfish({ moveTime: Infinity }) });
    match.send({ type: 'move', move: 'e4' });
    await until(match, ({ progress }) => progress);
    match.send({
      type: 'load',
      game: unwrap(newGame({ fen: 'rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2' })),
    });
    match.send({ type: 'move', move: 'g4' });
    await until(match, ({ progress }) => progress?.mate === 1);
    match.send({ type: 'hurry' });
    expect(sans(await until(match, ({ game }) => isOver(game)))).toBe('g4 Qh4#');
  });
});

describe('Fairy-Stockfish', () => {
  const fairy = (options) => uciPlayer({ command: '/usr/games/fairy-stockfish', depth: 2, ...options });

  it.each([crazyhouse, kingOfTheHill, threeCheck].map((rules) => [rules.name, rules]))(
    'follows and plays castling in %s, from shuffled and usual starts in turn',
    async (_, rules) => {
      const analyser = started(createAnalyserMachine({ rules, engine: fairy() }));
      const { newGame, playMove } = createGameKit(rules);
      for (const rank of ['rk5r', 'r3k2r', '1r2k2r', 'r3k1r1']) {
        const fen = `${rank}/pppppppp/8/8/8/8/PPPPPPPP/${rank.toUpperCase()} w KQkq - 0 1`;
        const game = unwrap(playMove(unwrap(newGame({ fen })), 'O-O'));
        analyser.send({ type: 'analyse', game, limits: { moves: ['O-O-O'] } });
        const { result, error } = await until(analyser, isDone);
        expect(error, fen).toBeNull();
        expect(unwrap(rules.toSan(game.position, result.move))).toBe('O-O-O');
      }
    },
  );

  it('is sent castling onto the rook when the user turns UCI_Chess960 on', async () => {
    const analyser = started(createAnalyserMachine({ engine: fairy({ options: { UCI_Chess960: true } }) }));
    const game = unwrap(parseFen('4k3/8/8/8/8/8/8/R3K3 w Q - 0 1'));
    analyser.send({ type: 'analyse', game, limits: { moves: ['O-O-O'] } });
    expect((await until(analyser, isDone)).result.move).toEqual({ from: 'e1', to: 'c1' });
  });

  it.each([crazyhouse, threeCheck, capablanca].map((rules) => [rules.name, rules]))(
    'plays a game of %s',
    async (_, rules) => {
      const black = uciPlayer({ command: '/usr/games/fairy-stockfish', depth: 4 });
      const match = startMatch({ rules, white: enginePlayer({ level: 1, seed: 1 }), black });
      expect((await until(match, ({ game }) => isOver(game))).error).toBeNull();
    },
  );
});
