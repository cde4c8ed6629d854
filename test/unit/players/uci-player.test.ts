import { newGame, parseFen, unwrap } from 'tabiya';
import { createAnalyserMachine, humanPlayer, uciPlayer } from 'tabiya/players';
import { atomic } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { sans, started, startMatch, until } from '../../support/players.js';

/** A real process that speaks just enough UCI, and runs the given code on `go` and on `stop`. */
const scripted = ({ go = '', stop = '', ...options }) => {
  const program = `const say = console.log, heard = []; let searches = 0;
    require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
      heard.push(line);
      if (line === 'uci') say('option name Skill Level type spin default 20 min 0 max 20\\r\\noption name Ponder type check default false\\r\\nuciok\\r');
      if (line === 'isready') say('readyok');
      if (line.startsWith('go')) { searches++; ${go} }
      if (line === 'stop') { ${stop} }
    });`;
  return uciPlayer({ command: process.execPath, args: ['-e', program], ...options });
};
const firstMove = (white, game = undefined, rules = undefined) =>
  until(startMatch({ white, black: humanPlayer, rules }, game), ({ game }) => game.history.length > 0);

describe('a UCI engine', () => {
  it.each([
    [
      'crashed',
      { go: "console.error('out of memory'); process.exit(3)" },
      /exited with code 3, saying "out of memory"/,
    ],
    ['illegal-move', { go: "say('bestmove e2e5')" }, /answered with the move "e2e5".*illegal/],
    ['illegal-move', { go: "say('bestmove (none)')" }, /answered with the move "\(none\)"/],
    ['hung', { go: 'for (;;);', depth: 5, patience: 500 }, /has not answered for 500 ms/],
    ['hung', { go: "setInterval(say, 20, 'info nodes 1')", moveTime: 1, patience: 800 }, /800 ms/],
    ['unsupported', { options: { Skil: 1 } }, /has no option "Skil"/],
    ['unsupported', { options: { 'skill level': 21 } }, /from 0 to 20, not 21/],
    ['unsupported', { options: { Ponder: 'yes' } }, /has no Ponder "yes", only true or false/],
    [
      'cannot-start',
      { command: 'no-such-engine; true' },
      /no-such-engine; true could not start: there is no such program/,
    ],
  ])('that is %s leaves the game whole: %j', async (kind, script, message) => {
    const { error, game } = await firstMove(scripted(script));
    expect(error).toEqual({ kind, color: 'white', message: expect.stringMatching(message) });
    expect(game).toEqual(unwrap(newGame()));
  });

  it('is not asked to play a variant that it lacks', async () => {
    expect((await firstMove(scripted({}), undefined, atomic)).error.message).toMatch(/cannot play atomic/);
  });

  it('is told its options, the position and both clocks', async () => {
    const white = scripted({ go: "console.error(heard.join('|')); process.exit(1)", options: { 'skill level': 3 } });
    const { error } = await firstMove(white, unwrap(newGame({ timeControl: { white: '40/60+2', black: '30' } })));
    expect(error.message).toMatch(/Skill Level value 3\|ucinewgame\|isready\|position fen rnb.* w KQkq - 0 1\|/);
    expect(error.message).toContain('go wtime 60000 btime 30000 winc 2000 binc 0 movestogo 40');
  });

  it('never has its late answer to a cancelled search played', async () => {
    const black = scripted({
      go: "say(searches === 1 ? 'info depth 1 score cp 5 pv e7e5 zz' : 'bestmove c7c5')",
      stop: "setTimeout(say, 30, 'bestmove e7e5\\nbestmove e7e5')",
    });
    const match = startMatch({ white: humanPlayer, black });
    match.send({ type: 'move', move: 'e4' });
    const { progress } = await until(match, (context) => context.progress);
    expect(progress).toMatchObject({ depth: 1, score: 5, line: [{ from: 'e7', to: 'e5' }] });
    match.send({ type: 'undo' });
    match.send({ type: 'move', move: 'e4' });
    expect(sans(await until(match, ({ game }) => game.history.length === 2))).toBe('e4 c5');
  });

  it('finishes analysing a position that has no move, though it was given no limit', async () => {
    const engine = scripted({ go: "say('info depth 0 score mate 0')", stop: "say('bestmove (none)')" });
    const analyser = started(createAnalyserMachine({ engine }));
    analyser.send({ type: 'analyse', game: unwrap(parseFen('7k/6Q1/6K1/8/8/8/8/8 b - - 0 1')) });
    const { result } = await until(analyser, (_, state) => state.matches({ running: 'done' }));
    expect(result).toMatchObject({ move: null, mate: 0 });
  });

  it('is killed if it will not quit', async () => {
    const white = scripted({ go: "say('info depth 1 score cp 0 nodes ' + process.pid + ' pv e2e4'); for (;;);" });
    const match = startMatch({ white, black: humanPlayer });
    const pid = (await until(match, ({ progress }) => progress)).progress.nodes;
    match.stop();
    await expect
      .poll(
        () => {
          try {
            return process.kill(pid, 0);
          } catch {
            return false;
          }
        },
        { timeout: 10_000 },
      )
      .toBe(false);
  });

  it('cannot be sent a second command inside an option', () => {
    expect(() => uciPlayer({ command: 'engine', options: { Book: 'a\nquit' } })).toThrow(/line break/);
  });
});
