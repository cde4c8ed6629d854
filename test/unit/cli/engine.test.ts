import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeBook, writeBook } from 'tabiya/books';
import { LEVEL_RATINGS } from 'tabiya/engine';
import { parsePgn } from 'tabiya/pgn';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useCli } from '../../support/cli.js';

const cli = useCli();
const MATE_IN_TWO = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';
const uci = (...commands) => cli.run(['uci'], commands.join('\r\n'));
const bestMoves = (output) => [...output.matchAll(/^bestmove (\S+)/gm)].map(([, move]) => move);

describe('tabiya uci', () => {
  it('finishes every search of a piped script, in order', () => {
    const { stdout, status } = uci(
      '\uFEFFuci',
      `position fen ${MATE_IN_TWO}`,
      'go mate 2',
      'setoption name multipv value 2',
      'position startpos moves g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8 e2e4',
      'go searchmoves a7a6 h7h6 depth 2',
      'go nodes 300 searchmoves b8a6',
      'go wtime 600000 btime -5 movestogo 0 searchmoves g8h6 b8a6',
      'position startpos moves f2f3 e7e5 g2g4 d8h4',
      'go movetime 10',
      'setoption name UCI_Chess960 value true',
      'position fen 4rkr1/4p1p1/8/8/8/8/8/4K2R w H - 0 1',
      'go depth 2',
      'setoption name UCI_Variant value crazyhouse',
      'position fen 6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1',
      'go depth 2',
      'position startpos',
      'go infinite searchmoves a2a3',
    );
    expect(status).toBe(0);
    expect(bestMoves(stdout).join(' ')).toMatch(/^a1a6 [ah]7[ah]6 b8a6 (g8h6|b8a6) 0000 (e1h1|h1f1) N@f7 a2a3$/);
    expect(stdout).toMatch(
      /^id name tabiya[\s\S]*option name UCI_Variant type combo default chess .*var 3check[\s\S]*^uciok$/m,
    );
    expect(stdout).toMatch(/^info depth 2 seldepth \d+ multipv 2 score cp -?\d+ nodes \d+ nps \d+ time \d+ pv [ah]7/m);
    expect(stdout).toContain('info depth 0 score mate 0\nbestmove 0000');
    expect(stdout).not.toContain('info string');
  });

  it('takes a null move, except in check', () => {
    const { stdout } = uci(
      'position startpos moves e2e4 0000 f1c4 0000 d1h5 0000',
      'go depth 2',
      'position startpos moves e2e4 f7f6 d1h5 0000',
    );
    expect(stdout).toMatch(/score mate 1 .*\nbestmove (c4|h5)f7/);
    expect(stdout.match(/^info string .*/gm)).toEqual(['info string Ply 4: A null move is illegal in check']);
  });

  it('writes castling onto the rook in any variant, once UCI_Chess960 is on', () => {
    const { stdout } = uci(
      'setoption name UCI_Variant value atomic',
      'position fen r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1 moves e1h1',
      'go depth 1 searchmoves e8a8',
      'setoption name UCI_Chess960 value TRUE',
      'go depth 1 searchmoves e8a8',
    );
    expect(bestMoves(stdout)).toEqual(['e8c8', 'e8a8']);
    expect(stdout).toMatch(/ pv e8a8\nbestmove e8a8/);
  });

  it('plays from its own book while that has a move, and says what is wrong with a bad one', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tabiya-book-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const file = join(folder, 'Odd  Openings.bin');
    writeFileSync(file, writeBook(await makeBook(parsePgn('1. h4 a5 1/2-1/2'), { minGames: 1 })));
    const { stdout } = uci(
      `setoption name BookFile value ${file}`,
      'go depth 1',
      'setoption name OwnBook value true',
      'go depth 1',
      'go depth 1 searchmoves a2a3',
      'position startpos moves f2f3 e7e5 g2g4',
      'go depth 2',
      `setoption name BookFile value ${file}.missing`,
      'position startpos',
      'go depth 1',
    );
    const [searched, ...rest] = bestMoves(stdout);
    expect(searched).not.toBe('h2h4');
    expect(rest).toEqual(['h2h4', 'a2a3', 'd8h4', expect.not.stringMatching('h2h4')]);
    expect(stdout.match(/^info string .*/gm)).toEqual([expect.stringMatching(/missing cannot be read/)]);
  });

  it('keeps to UCI_Elo only while UCI_LimitStrength is on', () => {
    const { stdout } = uci(
      `setoption name UCI_Elo value ${LEVEL_RATINGS[0]}`,
      'go depth 3',
      'setoption name UCI_LimitStrength value true',
      'go depth 3',
    );
    expect([...stdout.matchAll(/^info depth (\d+) .*\nbestmove/gm)].map(([, depth]) => depth)).toEqual(['3', '1']);
  });

  it('gives up on a mate that is not there', () => {
    expect(bestMoves(uci('go mate 1 searchmoves e2e4').stdout)).toEqual(['e2e4']);
  });

  it('answers bad commands with info string, and never searches another position in place of a bad one', () => {
    const { stdout, stderr } = uci(
      'constructor',
      'setoption name Hash value 0',
      'setoption name Nothing value 1',
      'position fen 8/8',
      'position startpos moves e2e5',
      'go depth 1',
      'position startpos',
      'go depth many nodes 5 searchmoves e2e4 e2e6',
    );
    expect([stderr, bestMoves(stdout)]).toEqual(['', ['0000', 'e2e4']]);
    expect(stdout.match(/^info string .*/gm).join('\n')).toMatch(
      /Unknown command.*\n.*from 1 to 1024.*\n.*No such option.*\n.*FEN.*\n.*Ply 1: .*\n.*no position.*\n.*needs a number.*\n.*many.*\n.*searchmoves: /,
    );
  });

  it('is ready during a search, holds its move until stop or ponderhit, and quits with its input open', async () => {
    const child = spawn(process.execPath, [cli.path, 'uci']);
    onTestFinished(() => void child.kill());
    let output = '';
    const exchange = async (commands, answer) => {
      output = '';
      child.stdin.write(`${commands}\n`);
      while (!answer.test(output)) output += (await once(child.stdout, 'data'))[0];
      return output;
    };
    await exchange('go infinite', /info depth 3/);
    expect(await exchange('isready', /readyok/)).not.toContain('bestmove');
    await exchange('stop', /bestmove \w+ ponder \w+/);
    const pondered = await exchange(`position fen ${MATE_IN_TWO}\ngo ponder wtime 900 btime 900`, /depth 10 /);
    expect(pondered + (await exchange('isready', /readyok/))).not.toContain('bestmove');
    await exchange('ponderhit', /bestmove a1a6/);
    child.stdin.write('position startpos\ngo depth 99\nquit\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});

describe('tabiya analyse', () => {
  it("prints lines as they deepen, scored from White's side, for a FEN without quotes", () => {
    const { stdout } = cli.run([
      'analyse',
      ...'r7/8/8/8/8/1p6/PP6/KBk5 b - - 0 1'.split(' '),
      '--lines',
      '2',
      '--depth',
      '6',
    ]);
    expect(stdout).toMatch(
      /^depth {2}1 [\s\S]*depth {2}6 +#-2 {2}1\.\.\. Ra3 2\. \S+ \S+#\n.*\n\nBest move: Ra3 \(#-2\)\n$/,
    );
  });

  it('writes moves in a language', () => {
    const { stdout } = cli.run(['analyse', MATE_IN_TWO, '--depth', '4', '--language', 'de']);
    expect(stdout).toMatch(/1\. Ta6 .*\nBest move: Ta6 /);
  });

  it('says how a finished position ended, and refuses a bad one', () => {
    expect(cli.run(['analyse', '7k/5Q2/6K1/8/8/8/8/8 b - - 0 1']).stdout).toMatch(/^Draw by stalemate/);
    expect(cli.run(['analyse', '8/8'])).toMatchObject({ status: 1, stderr: expect.stringContaining('FEN') });
  });
});

describe('tabiya play --vs', () => {
  it('waits for each reply to piped moves, undoes a whole move, and resigns for the person', () => {
    const { stdout, status } = cli.run(['play', '--vs', '1'], 'Nf3\ng3 undo history draw resign');
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/^1\. Nf3 \S+\nThe computer declines[\s\S]*Black wins by resignation/m),
    ]);
  });

  it('moves first when the person is Black', () => {
    const run = cli.run(['play', '--vs', '10', '--color', 'black', '--fen', MATE_IN_TWO], 'bxa6');
    expect(run.stdout).toMatch(/h +g +f[\s\S]*White wins by checkmate/);
  });
});
