import { hash } from 'node:crypto';
import { join } from 'node:path';
import { parsePgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';
import { seededRandom } from '../../support/random-lines.js';

const { run, file, folder, shell } = useCli();

const GAME = '[White "Réti"]\n[Black "Sämisch"]\n\n1. Nf3 {“Hypermodern” – the best} d5 ½-½\n\n';

describe('tabiya pgn check', () => {
  it('counts the games of a sound pipe', () => {
    expect(run(['pgn', 'check'], `${GAME}[Variant "Capablanca"] j4`)).toMatchObject({
      status: 0,
      stdout: '2 games, 0 problems\n',
      stderr: '',
    });
  });

  it('locates the problems of every file, and goes on past one that is missing', () => {
    const [missing, faulty] = [join(folder, 'missing.pgn'), file('faulty.pgn', `${GAME}1. e4 e4 *`)];
    const { status, stdout } = run(['pgn', 'check', missing, faulty, '-'], 'e4 )');
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      `${missing}: Cannot be read: no such file or directory`,
      expect.stringContaining(`${faulty}:6:7: Black's move 1: e4 is illegal`),
      'stdin:1:4: This ) closes nothing',
      '3 games, 3 problems',
      '',
    ]);
  });

  it('reads a file on standard input, and refuses a folder there', () => {
    file('one.pgn', '1. e4 *');
    expect(shell('tabiya pgn check - - < one.pgn; tabiya pgn check < .').stdout).toMatch(
      /^1 game, 0 problems\nstdin: Cannot be read: .*directory\n0 games, 1 problem\n$/,
    );
  });

  it('refuses an unknown encoding', () => {
    expect(run(['pgn', 'check', '--encoding', 'klingon'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('klingon'),
    });
  });
});

describe('tabiya pgn format', () => {
  it('writes JSON lines, and keeps problems out of them', () => {
    const text = `${GAME}1. e5 *`;
    const { status, stdout, stderr } = run(['pgn', 'format', '--json'], text);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual(parsePgn(text));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^stdin:6:4: .*\n2 games, 1 problem\n$/)]);
  });
});

describe('a large file', () => {
  const PADDING = `{${'Plain words. '.repeat(150)}}`;
  /** Faults, odd line ends, and text that only looks like the start of a game. */
  const ODDITIES = [
    '[Event "Illegal"]\n\n1. e4 e4 *\n\n',
    '[Event "CRLF"]\r\n\r\n1. d4 d5 ) 1-0\r\n\r\n',
    '[Event "The \\"C.R.\\" Cup"]\r[Black "KERES"]\r[Round "1\r\r1. c4 ) 0:1\r\r[Event "CR"]\r\r1. c4 *\r\r',
    '[Event "Quoting"]\n\n1. e4 {as in 1-0\n\n[Event "Quoted"]\n\n} e5 *\n\n',
    '[Event "Unclosed"]\n\n1. e4 { e5 *\n\n',
    'A title\n\n[Event "No result"]\n\n1. g3\n\n',
  ];
  const random = seededRandom(14);
  const games = (count) =>
    Array.from({ length: count }, (_, round) =>
      random() < 0.3
        ? ODDITIES[Math.floor(random() * ODDITIES.length)]
        : `[Event "Open"]\n[Round "${round}"]\n[White "Réti ${round % 90}"]\n\n1. Nf3 ${PADDING} d5 1/2-1/2\n\n`,
    ).join('');
  const text = games(4000);
  const outcome = (args, threads, input) => {
    const { status, stdout, stderr } = run(['pgn', ...args, '--threads', threads], input);
    return [status, stderr, stdout.length, hash('sha1', stdout)];
  };

  it('has the games and line numbers of the library in every thread, from a pipe', () => {
    const { stdout } = run(['pgn', 'format', '--json', '--threads', '3'], text);
    expect(stdout.split('\n')).toEqual([...parsePgn(text).map((game) => JSON.stringify(game)), '']);
  });

  it.each([
    [['--tag', 'White=Réti 7', '--tag', 'White=Réti 89'], ({ White }) => ['Réti 7', 'Réti 89'].includes(White)],
    [['--tag', 'Event=The "C.R." Cup'], ({ Event }) => Event === 'The "C.R." Cup'],
    [['--tag', 'Result=0-1'], ({ Result }) => Result === '0-1'],
    [['--player', 'RETI 7'], ({ White }) => White === 'Réti 7'],
    [['--black', 'keres'], ({ Black }) => Black === 'KERES'],
  ])('loses no game and no line number when filter skips ahead to %j', (args, where) => {
    const picked = parsePgn(text, { where, tagsOnly: true, withText: true });
    const { stdout, stderr } = run(['pgn', 'filter', ...args, file('clues.pgn', text)]);
    expect(picked.length).toBeGreaterThan(10);
    expect(stdout).toBe(picked.map((game) => `${game.text}\n\n`).join(''));
    expect([...stderr.matchAll(/pgn:(\d+):(\d+)/g)].map(([, line, column]) => [+line, +column])).toEqual(
      picked.flatMap(({ problems }) => problems.map(({ line, column }) => [line, column])),
    );
  });

  it.each([['check'], ['filter', '--unique', '--position', 'rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq -']])(
    'gives the same in one thread and in three for %s, among other files',
    (...command) => {
      const damaged = Buffer.concat([
        Buffer.from(text),
        Buffer.from('1. e4 {é} e4 *\n', 'latin1'),
        Buffer.from(games(9)),
      ]);
      const paths = [file('large.pgn', damaged), join(folder, 'missing.pgn'), file('small.pgn', games(9))];
      expect(outcome([...command, ...paths], '3')).toEqual(outcome([...command, ...paths], '1'));
    },
  );

  it('is read whole where its games have no tags to cut it at', () => {
    const bare = (count) => `1. e4 ${PADDING} *\n`.repeat(count);
    const mixed = `${games(3300)}${bare(800)}${games(500)}${bare(4500)}1. e5 *\n`;
    const { stdout } = run(['pgn', 'check', '--threads', '2'], mixed);
    const all = parsePgn(mixed);
    const problems = all.flatMap((game) => game.problems);
    expect(stdout.split('\n')).toEqual([
      ...problems.map(({ line, column, message }) => `stdin:${line}:${column}: ${message}`),
      `${all.length} games, ${problems.length} problems`,
      '',
    ]);
  });
});

describe('tabiya pgn filter', () => {
  const GAMES = {
    tal: '[White "Tal, Mikhail"]\n[Black "Réti, Richard"]\n[Date "1960.03.15"]\n[ECO "B12"]\n\n1.e4   c6 {as it\nstood} 2.d4 1-0',
    vitaly:
      '[White "Tseshkovsky, Vitaly"]\n[Black "Tal,M."]\n[Date "1972.??.??"]\n[ECO "B20"]\n[WhiteElo "2500"]\n[BlackElo "2650"]\n\n1. d4 c6 2. e4 d5 0-1',
    ending:
      '[White "A"]\n[UTCDate "2024.01.31"]\n[WhiteElo "2600"]\n[BlackElo "?"]\n[FEN "4k3/8/8/8/8/8/r7/R3K3 w - - 0 1"]\n\n1. Rxa2 *',
    copy: '[White "TAL, M"]\n[Black "Reti,R."]\n[Date "15/03/1960"]\n\n1. e4! (1. d4) c6 2. d4 1-0',
    others: '[White "B"]\n[Black "C"]\n\n1. e4 c6 2. d4 1/2-1/2',
    forfeit: '[White "B"]\n[Round "1"]\n\n1-0',
    forfeit2: '[White "B"]\n[Round "2"]\n\n1-0',
  };
  const ALL = `Our games\n\n${Object.values(GAMES).join('\n')}`;
  const filter = (...args) => run(['pgn', 'filter', ...args], ALL);

  it.each([
    ['--tag ECO=B12 --tag eco=B20 --tag ECO=B', 'tal vitaly'],
    ['--tag ECO^=B --tag Date=1960.03.15', 'tal'],
    ['--player tal', 'tal vitaly copy'],
    ['--white Mikhail+Tal --white A --black reti', 'tal'],
    ['--min-elo 2500 --max-elo 2650', 'vitaly'],
    ['--since 1960-03 --until 1972', 'tal vitaly'],
    ['--since 1972.2.1', 'ending'],
    ['--result 0-1 --result 1/2-1/2', 'vitaly others'],
    ['--position rnbqkbnr/pp1ppppp/2p5/8/3PP3/8/PPP2PPP/RNBQKBNR+b+KQkq+d3+0+9', 'tal vitaly copy others'],
    ['--material KRvK', 'ending'],
    ['--unique', 'tal vitaly ending others forfeit forfeit2'],
    ['--unique-moves --until 1999', 'tal vitaly'],
  ])('%s gives %s, as they stood', (args, names) => {
    const picked = names.split(' ').map((name) => `${GAMES[name]}\n\n`);
    expect(filter(...args.split(' ').map((word) => word.replaceAll('+', ' ')))).toMatchObject({
      status: 0,
      stdout: picked.join(''),
      stderr: expect.stringMatching(`^${picked.length} games?, 0 problems\n$`),
    });
  });

  it('does not take the same short draw between other players for a duplicate', () => {
    const names = ['Van Wely, L', 'Van der Wiel, J', 'Polgar, Judit', 'Polgar, Sofia', 'player_1', 'player_2'];
    const draws = names.map((name) => `[White "${name}"]\n\n1. e4 e5 1/2-1/2\n\n`).join('');
    expect(run(['pgn', 'filter', '--unique'], draws + draws).stdout).toBe(draws);
  });

  it('reports a game that a mistake keeps it from searching', () => {
    expect(run(['pgn', 'filter', '--material', 'KvK'], '1. e4 *\n1. Sf3 *')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^stdin:2:4: .*\n0 games, 1 problem\n$/),
    });
  });

  it('finds names whose accents are part of the letter', () => {
    const names = ['Radosław', 'Jørgen', 'Yılmaz', 'İpek', 'Đukić', 'Weiß', 'Þórður'];
    const typed = ['radoslaw', 'Jorgen', 'YILMAZ', 'ipek', 'Dukic', 'Weiss', 'Thordur'];
    const games = [...names, 'Tal'].map((name) => `[White "${name}"] 1. e4 *\n`).join('');
    expect(run(['pgn', 'filter', '--count', ...typed.flatMap((name) => ['--player', name])], games).stdout).toBe('7\n');
  });

  it('refuses Chess960 material with no kings', () => {
    expect(filter('--variant', 'chess960', '--material', 'RvR').stderr).toContain('both kings too');
  });

  it('counts', () => {
    expect(filter('--unique-moves', '--count').stdout).toBe('5\n');
  });

  it.each([
    ['--tag Site', 'Site=London'],
    ['--since 03/04/1972', 'starts with its year'],
    ['--until 1972-13', 'starts with its year'],
    ['--material RPr', 'both kings'],
    ['--material KTk', "'T', which is no piece"],
    ['--position 8/8', 'FEN'],
    ['--variant atomic', '--tag Variant='],
  ])('refuses %s', (args, cause) => {
    expect(filter(...args.split(' '))).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe('tabiya pgn filter, after a game with no result,', () => {
  const joined = (...texts) => run(['pgn', 'filter', ...texts.map((text, at) => file(`part-${at}.pgn`, text))]).stdout;

  it.each([
    ['[White "x"]\n\n1. c4', '1. d4 d5'],
    ['[White "x"]\n[Result "1-0"]\n\n1. c4 c5 ; resigns', 'd4 d5 *'],
    ['[White "x"]', '[Black "y"]\n\n1. Nf3 *'],
  ])('keeps %j apart from %j', (...texts) => {
    const outline = ({ tags, nodes, problems }) => [{ Result: '*', ...tags }, nodes, problems];
    expect(parsePgn(joined(...texts)).map(outline)).toEqual(texts.flatMap((text) => parsePgn(text)).map(outline));
  });

  it('adds nothing where the next game stands apart by itself', () => {
    const texts = ['[White "x"]\n\n1. c4', '[White "y"]\n\n1. d4'];
    expect(joined(...texts)).toBe(`${texts.join('\n\n')}\n\n`);
  });
});
