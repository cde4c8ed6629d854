import { spawnSync } from 'node:child_process';
import { parseFen, unwrap } from 'tabiya';
import { toSvg } from 'tabiya/diagram';
import { crazyhouse, raumschach } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';

const { path, run } = useCli();

describe('tabiya pgn review', () => {
  const review = (input, ...args) => run(['pgn', 'review', '--nodes', '1000', '--workers', '1', ...args], input);
  const SCHOLAR = '[White "Ann\x1b[2J"]\n[Black "Bo"]\n\n1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 {Oops} 4. Qxf7# 1-0\n';

  it('prints annotated PGN and a table, and changes nothing the second time', () => {
    const { stdout, stderr, status } = review(SCHOLAR);
    expect(stdout.replaceAll('\n', ' ')).toMatch(/Nf6 \$4 \{\[%eval #1(,\d+)?\] Oops\} \(3\.\.\. /);
    expect(stderr.split('\n')).toEqual([
      expect.stringMatching(/^Game +Side +Player +Accuracy +Average loss +Inaccuracies +Mistakes +Blunders$/),
      expect.stringMatching(/^ +1 {2}White {2}Ann \[2J +\d+\.\d +\d+ +\d +\d +0$/),
      expect.stringMatching(/^ +1 {2}Black {2}Bo +\d+\.\d +\d+ +\d +\d +1$/),
      '1 of 1 game reviewed, 0 problems',
      '',
    ]);
    expect(status).toBe(0);
    expect(review(stdout)).toMatchObject({ stdout, stderr });
  });

  it('writes in the language that it read', () => {
    expect(review('1. Sf3 *', '--language', 'de').stdout).toContain('1. Sf3 {');
  });

  it('prints a broken game as it stood, and goes on to a variant', () => {
    const broken = '[Event "A"]\n\n1. e4 e5 2. Ke3 Nf6 *';
    const { stdout, stderr, status } = review(`${broken}\n\n[Variant "Crazyhouse"]\n\n1. e4 *\n`);
    expect(stdout.startsWith(`${broken}\n\n[Event`)).toBe(true);
    expect(stdout).toContain('1. e4 {[%eval');
    expect(stderr).toMatch(/^stdin:3:13: .*Ke3.*\n1 of 2 games reviewed, 1 problem\n$/s);
    expect(status).toBe(1);
  });

  it('draws a bar on a terminal, and clears it', () => {
    const asTerminal = ['--import', 'data:text/javascript,process.stderr.isTTY=true;process.stderr.columns=80'];
    const args = [...asTerminal, path, 'pgn', 'review', '--nodes', '1000', '--workers', '1'];
    const { stderr } = spawnSync(process.execPath, args, { input: '1. e4 *', encoding: 'utf8' });
    expect(stderr.split('% game 1').slice(1).at(-1).split('Game')[0]).toContain('\x1b[2K');
  });

  it('names an engine that is missing', () => {
    expect(review(SCHOLAR, '--engine', 'no-such-engine')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: 'error: The engine no-such-engine could not start: there is no such program\n',
    });
  });
});

describe('tabiya diagram', () => {
  it('prints what toSvg draws', () => {
    const fen = '4k3/8/8/1B6/8/8/8/4K3 b - -';
    const args =
      '--last-move f1b5 --arrow e8e7 --ring d7:red --orientation black --size 200 --dark gray --no-coordinates';
    const shapes = [
      { from: 'd7', to: 'd7', color: 'red' },
      { from: 'e8', to: 'e7' },
    ];
    const view = { orientation: 'black', size: 200, colors: { dark: 'gray' }, coordinates: false };
    const svg = toSvg(unwrap(parseFen(fen)), { ...view, shapes, lastMove: { from: 'f1', to: 'b5' } });
    expect(run(['diagram', ...`${fen} ${args}`.split(' ')]).stdout).toBe(`${svg}\n`);
  });

  it("draws a variant's start, and a board with no kings", () => {
    const cube = toSvg(raumschach.initialPosition, { shapes: [{ from: 'Ab1', to: 'Cb2' }] });
    expect(run(['diagram', '--variant', 'raumschach', '--arrow', 'Ab1Cb2']).stdout).toBe(`${cube}\n`);
    expect(run(['diagram', '8/8/8/3N4/8/8/8/8']).stdout).toContain('White: knight d5. Black: no pieces.');
  });

  it.each([
    [['9/8/8/8/8/8/8/8'], 'has 9 squares'],
    [['--ring', 'j1'], 'this board has no square j1'],
    [['--ring', 'Nf3'], 'square Nf3'],
    [['--arrow', 'Nf3'], 'Write it as g1f3'],
    [['--ring', 'e2e4'], 'Write it as e5'],
    [['--last-move', 'e4'], 'Write it as e2e4'],
    [['--arrow', 'e2e4:pink'], 'Write it as g1f3 or g1f3:red'],
    [['--dark', '#12'], 'dark must be a CSS colour'],
  ])('refuses %s', (args, cause) => {
    expect(run(['diagram', ...args])).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

it('tabiya diagram tints the square of a drop', () => {
  const svg = toSvg(crazyhouse.initialPosition, { lastMove: { drop: 'n', to: 'g1' } });
  expect(run(['diagram', '--variant', 'crazyhouse', '--last-move', 'N@g1']).stdout).toBe(`${svg}\n`);
});
