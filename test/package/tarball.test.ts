import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { beforeAll, describe, expect, it } from 'vitest';
import { entryPoints } from '../../entry-points.js';
import manifest from '../../package.json';
import { budgets, bundle } from '../support/bundles.js';
import { root } from '../support/markdown.js';
import { describeGettingStarted } from './getting-started.js';
import { emptyFolder, install, OPERA_GAME, run } from './install.js';
import { describeOlderTools } from './older-tools.js';
import { describePlainPage } from './plain-page.js';
import { describeWorkers } from './workers.js';

const application = emptyFolder();
const withPeers = emptyFolder();
const withOlderTools = emptyFolder();
const tarball = join(emptyFolder(), `tabiya-${manifest.version}.tgz`);
const installed = join(application, 'node_modules/tabiya');

/** The entry points that need an optional peer. Every other one must load with none. */
const NEEDS_PEER = ['tabiya/react', 'tabiya/testing'];

/** Without this, Node's `require` loads the ES modules. */
const REQUIRE_COMMONJS = '--no-experimental-require-module';

const tool = (cwd, name, ...args) => run(cwd, join(root, 'node_modules/.bin', name), args);
const readInstalled = (path) => readFileSync(join(installed, path), 'utf8');
const installedFiles = () => readdirSync(installed, { recursive: true });

beforeAll(() => {
  run(root, 'npm', ['pack', '--pack-destination', dirname(tarball)]);
  install(application, tarball);
  cpSync(application, withPeers, { recursive: true, verbatimSymlinks: true });
  install(withOlderTools, tarball, 'older-tools');
  mkdirSync(join(withPeers, 'node_modules/@types'));
  for (const peer of ['react', '@types/react', 'fast-check'])
    symlinkSync(join(root, 'node_modules', peer), join(withPeers, 'node_modules', peer));
});

describe('the installed package', () => {
  it('brings xstate, immer and fp-ts, and nothing else', () => {
    const { packages } = JSON.parse(readFileSync(join(application, 'package-lock.json'), 'utf8'));
    expect(Object.keys(packages).filter(Boolean)).toEqual(
      ['fp-ts', 'immer', 'tabiya', 'xstate'].map((name) => `node_modules/${name}`),
    );
  });

  it.each(['by-import.js', 'by-require.cjs'])('plays a whole game in plain Node: %s', (script) => {
    expect(JSON.parse(run(application, 'node', [script]))).toEqual(OPERA_GAME);
  });

  it.each(entryPoints)('gives $specifier all its exports, by import and by require', async ({ specifier }) => {
    const script = `import('${specifier}').then((imported) =>
      console.log(JSON.stringify([imported, require('${specifier}')].map((entry) => Object.keys(entry).sort()))))`;
    const folder = NEEDS_PEER.includes(specifier) ? withPeers : application;
    const printed = run(folder, 'node', [REQUIRE_COMMONJS, '--eval', script]);
    const inSource = Object.keys(await import(specifier)).sort();
    expect(JSON.parse(printed)).toEqual([inSource, inSource]);
  });

  it('is one copy in Node, by import and by require', () => {
    const script = "import('tabiya').then(({ play }) => console.log(play === require('tabiya').play))";
    expect(run(application, 'node', ['--eval', script])).toBe('true\n');
  });

  it('gives the same results where both of its builds are mixed', () => {
    const printed = run(application, 'node', [REQUIRE_COMMONJS, 'two-copies.cjs']);
    expect(JSON.parse(printed)).toEqual({ copies: 2, differing: [] });
  });

  it('has only optional peers, and takes any version of them', () => {
    const { peerDependencies, peerDependenciesMeta } = JSON.parse(readInstalled('package.json'));
    const binding = Object.entries(peerDependencies).filter(
      ([name, range]) => range !== '*' || !peerDependenciesMeta[name]?.optional,
    );
    expect(binding).toEqual([]);
  });

  it('provides the tabiya command', () => {
    const tabiya = (args, input) => run(application, 'node_modules/.bin/tabiya', args, input);
    expect(tabiya(['play'], '1. f3 e5 2. g4 Qh4#\n')).toContain('Black wins by checkmate');
    expect(tabiya(['perft', '3']).trim()).toBe('8902');
    expect(tabiya(['--version']).trim()).toBe(manifest.version);
  });

  it.each([
    ['libsql@0.5', []],
    ['redis@6', ['--redis', 'redis://127.0.0.1:0']],
  ])('names %s as the one driver that serve needs', (driver, store) => {
    const serve = () => run(application, 'node_modules/.bin/tabiya', ['serve', '--port', '0', ...store]);
    expect(serve).toThrow(new RegExp(`not installed\\. Run: npm install ${driver}\n$`));
  });

  it('passes publint', () => {
    expect(tool(root, 'publint', 'run', tarball, '--strict')).toContain('All good');
  });

  it('passes attw', () => {
    expect(() => tool(root, 'attw', tarball, '--exclude-entrypoints', 'engine-worker.js')).not.toThrow();
  });
});

describeWorkers(application);
describePlainPage(application);
describeOlderTools(withOlderTools);
describeGettingStarted(tarball);

describe('the declarations', () => {
  it.each([
    ['node16', 'node16'],
    ['nodenext', 'nodenext'],
    ['bundler', 'preserve'],
  ])('check, and catch mistakes, under %s resolution', (resolution, module) => {
    const imports = entryPoints.map(({ specifier }, index) => `export * as entry${index} from '${specifier}';`);
    writeFileSync(join(withPeers, 'entries.ts'), imports.join('\n'));
    const options = `--noEmit --declaration --strict --target es2022 --module ${module} --moduleResolution ${resolution}`;
    expect(tool(withPeers, 'tsc', ...options.split(' '), 'typed.ts', 'entries.ts')).toBe('');
  });
});

describe('a bundle', () => {
  const plays = (code) => {
    writeFileSync(join(application, 'bundled.js'), code);
    return JSON.parse(run(application, 'node', ['bundled.js']));
  };

  it('from Rolldown plays a game', async () => {
    expect(plays((await bundle("import './by-import.js';", application)).code)).toEqual(OPERA_GAME);
  });

  it.each(['by-import.js', 'by-require.cjs'])('of %s from esbuild takes the ES modules, and plays a game', (script) => {
    const options = { bundle: true, write: false, metafile: true, format: 'esm', absWorkingDir: application };
    const { outputFiles, metafile } = buildSync({ ...options, entryPoints: [script] });
    expect(Object.keys(metafile.inputs).filter((path) => path.includes('dist/cjs'))).toEqual([]);
    expect(plays(outputFiles[0].text)).toEqual(OPERA_GAME);
  });

  it.each(Object.entries(budgets))('of the %s is within its limit', async (_, { source, limit }) => {
    expect((await bundle(source, application)).bytes).toBeLessThanOrEqual(limit);
  });

  it("of the engine adds at most 23 kB of code to the rules, and 150 kB of its network's weights", async () => {
    const { source } = budgets.rules;
    const withEngine = await bundle(`${source} export * from 'tabiya/engine';`, application);
    const [inputWeights, outputWeights] = [/[\w+/]{10000,}/, /(?<=Int16Array\(\[)[-\d,e]{1000,}/];
    const code = withEngine.code.replace(inputWeights, '').replace(outputWeights, '');
    const codeBytes = gzipSync(code, { level: 9 }).length;
    expect(withEngine.bytes - codeBytes).toBeLessThanOrEqual(150_000);
    expect(codeBytes - (await bundle(source, application)).bytes).toBeLessThanOrEqual(23_000);
  });

  it("holds the network's weights only with the search", async () => {
    const hasWeights = async (imports) => /[\w+/]{60000}/.test((await bundle(`export ${imports};`, application)).code);
    const imports = [
      "* from 'tabiya/worker'",
      "* from 'tabiya/players'",
      "{ LEVEL_RATINGS, MAX_LEVEL } from 'tabiya/engine'",
    ];
    expect(await Promise.all(imports.map(hasWeights))).toEqual([true, false, false]);
  });

  /** Optional parts, each with an import that needs it and a piece of text that only it contains. */
  const PARTS = [
    ["{ capablanca } from 'tabiya/variants'", 'archbishop'],
    ["{ raumschach } from 'tabiya/variants'", 'unicorn'],
    ["{ crazyhouse } from 'tabiya/variants'", 'crazyhouse'],
    ["{ atomic } from 'tabiya/variants'", 'Atomic'],
    ["{ findOpening } from 'tabiya/openings'", 'Sicilian'],
    ["{ search } from 'tabiya/engine'", 'The search option moves'],
    ["{ parsePgn } from 'tabiya/pgn'", 'SetUp'],
    ["{ gameReducer } from 'tabiya/machines'", 'xstate.init'],
  ];
  const partsIn = async (source) => {
    const { code } = await bundle(source, application);
    return PARTS.map(([, text]) => text).filter((text) => code.includes(text));
  };

  it.each(PARTS)('of %s holds no other optional part', async (names, text) => {
    expect(await partsIn(`export ${names};`)).toEqual([text]);
  });

  it("of everything in 'tabiya' holds no optional part", async () => {
    expect(await partsIn("export * from 'tabiya';")).toEqual([]);
  });

  it.each(entryPoints)('that imports $specifier and uses nothing is empty', async ({ specifier }) => {
    const { modules } = await bundle(`import '${specifier}'; export const answer = 1;`, withPeers);
    expect(modules.filter((id) => id.includes('node_modules'))).toEqual([]);
  });
});

describe('the notices', () => {
  it.each([
    ['cli', /^dist\/(cli|chunks\/.*)\.js$/, 'commander'],
    ['library', /^dist\/(?!cli\.|chunks\/|playground\/).*\.js$/, 'fp-ts'],
  ])('give the licence of every package that is bundled into the %s', (part, files, oneOfThem) => {
    const code = installedFiles()
      .filter((path) => files.test(path))
      .map(readInstalled)
      .join('\n');
    const bundled = new Set([...code.matchAll(/^\/\/.*node_modules\/((?:@[^/]+\/)?[^/]+)/gm)].map(([, name]) => name));
    expect(bundled).toContain(oneOfThem);
    const notices = readInstalled(`dist/${part}-licenses.txt`);
    expect([...bundled].filter((name) => !notices.includes(`Name: ${name}\n`))).toEqual([]);
    expect(notices).toContain('Permission is hereby granted');
  });

  it("give the licences of the playground's libraries and typeface", () => {
    expect(readInstalled('dist/playground/licenses.txt')).toMatch(/^## react-chessboard .*\(MIT\)/m);
    expect(readInstalled('dist/playground/license-inter.txt')).toContain('SIL OPEN FONT LICENSE Version 1.1');
  });

  it('credit the piece art and the opening names, and point to files that are there', () => {
    const notice = readInstalled('NOTICE.md');
    expect(notice).toMatch(/CC BY-SA 3\.0[\s\S]*CC0/);
    const named = [...notice.matchAll(/`(dist\/[^`]+\.\w+)`/g)].map(([, path]) => path);
    expect(installedFiles()).toEqual(expect.arrayContaining(named));
  });
});
