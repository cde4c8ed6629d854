import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';

const cli = useCli();
const play = (input, ...args) => cli.run(['play', ...args], input);
const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

describe('tabiya play', () => {
  it('plays a game from a pipe, drawing the board after each line', () => {
    const run = play('f3\ne7e5\ng4\nQh4#\n');
    expect([run.status, run.stderr, lastLine(run)]).toEqual([0, '', 'Black wins by checkmate (0-1)']);
    expect(run.stdout.match(/a +b +c +d +e +f +g +h/g)).toHaveLength(5);
    expect(run.stdout).toContain('Last move: 2... Qh4#');
  });

  it('reads a pasted score, with a byte-order mark and Windows line ends', () => {
    const run = play('\uFEFF1. e4 a6 2.e5 2... d5\r\n\r\n3. exd6 e.p. *\r\nHISTORY');
    expect([run.status, lastLine(run)]).toEqual([0, '1. e4 a6 2. e5 d5 3. exd6']);
  });

  it('gives the reason for a refusal, drops the rest of that line, and fails', () => {
    const fen = 'k3r3/8/8/8/8/8/4B3/4K3 w - - 0 1';
    const run = play('Bd3 Kd1\nfen\n', '--fen', fen);
    expect([run.status, lastLine(run)]).toEqual([1, fen]);
    expect(run.stderr).toMatch(/rook on e8 pins the bishop/);
  });

  it.each([
    ['f3 e5 g4 Qh4# undo undo redo resign', 'White wins by resignation (1-0)'],
    ['e4 draw', 'Black to move. Black offers a draw'],
    ['e4 draw decline', 'Black to move'],
    ['draw e4 accept', 'Draw by agreement (1/2-1/2)'],
    ['draw draw', 'Draw by agreement (1/2-1/2)'],
    ['Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 claim:Nb8', 'Draw by a claim of threefold repetition (1/2-1/2)'],
    ['Nc3 Nc6 Nb1 Nb8 Nc3 Nc6 Nb1 Nb8 claim', 'Draw by a claim of threefold repetition (1/2-1/2)'],
    ['e4 f5 Qh5 quit g6', 'Black to move, in check'],
    ['e4 f5 Qh5\nmoves', 'g6'],
  ])('ends %j with %j', (input, line) => {
    expect(lastLine(play(input, '--policy', input.includes('claim') ? 'fide' : 'online'))).toBe(line);
  });

  it('plays a variant, turns the board and lists its words', () => {
    const { stdout } = play('j4 flip\nhelp', '--variant', 'Capablanca');
    expect(stdout).toMatch(/j +i +h +g/);
    expect(stdout).toMatch(/resign +resign for the side to move/);
  });

  it('shows the clocks, and leaves at the end of its input while they run', () => {
    expect(play('e4', '--clock', '3700+2').stdout).toContain('White 1:01:40   Black 1:01:40');
  });

  it('flags a player who types nothing, and quits with its input still open', async () => {
    const child = spawn(process.execPath, [cli.path, 'play', '--clock', '0.05'], { timeout: 20_000 });
    child.stdin.write('e4\n');
    let output = '';
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (String(chunk).includes('on time')) child.stdin.write('quit\n');
    });
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(output).toContain('White 0:01   Black 0:00\nWhite wins on time (1-0)');
  });

  it.each([
    [['--clock', '5 min'], /not in seconds/],
    [['--fen', '8/8'], /FEN/],
    [['--variant', 'shogi'], /The variants are standard, chess960/],
  ])('refuses %j', (args, message) => {
    expect(play('', ...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  });
});
