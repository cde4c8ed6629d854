import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFiles, withAssertions } from '../../support/examples.js';
import { codeBlocks, pages, readPage, root } from '../../support/markdown.js';

const write = scratchFiles();

const examplesOf = (page, markdown) =>
  codeBlocks(markdown)
    .filter(({ language, flags }) => ['ts', 'tsx'].includes(language) && !flags.includes('no-run'))
    .map((block) => ({ ...block, page, file: `${page.replaceAll('/', '-')}-${block.line}.${block.language}` }));

const run = async (example) => import(write(`run-${example.file}`, withAssertions(example)));

/** The compiler's complaints. Blank lines go before each example, so that they cite the page's own line numbers. */
const typeErrors = (examples) => {
  const files = examples.map(({ file, line, code }) => write(file, `${'\n'.repeat(line - 1)}${code}`));
  // Plain `strict`, as most readers have it.
  const compilerOptions = { noUncheckedIndexedAccess: false, noUnusedLocals: false, noUnusedParameters: false };
  const config = { extends: join(root, 'tsconfig.json'), compilerOptions, files, include: [] };
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, '-p', write('tsconfig.json', JSON.stringify(config))]);
  return `${stdout}${stderr}`;
};

describe('the examples in the docs', () => {
  const examples = pages.flatMap((page) => examplesOf(page, readPage(page)));
  const mistyped = examplesOf(
    'mistyped.md',
    "```ts\nimport { initialGame } from 'tabiya/machines';\ninitialGame.fen;\n```",
  );

  it.each(examples.map((example) => [`${example.page}:${example.line}`, example]))('%s runs', (_, example) =>
    run(example),
  );

  it('have no type errors, by a check that finds a planted one', () => {
    expect(typeErrors([...examples, ...mistyped]).trim()).toMatch(/^[^\n]*mistyped\.md-2\.ts\(3,13\): error TS2339.*$/);
  }, 120_000);
});

describe('an example', () => {
  const runBlock = (name, code) => run(examplesOf(name, `# Title\n\n\`\`\`ts\n${code}\n\`\`\``)[0]);

  it('passes when its claims hold, also over several lines', async () => {
    const code =
      "export const list = ['é', '♘'];\nlist\n  .map((text) => ({ text }));\n// => [{ text: 'é' }, { text: '♘' }]";
    expect((await runBlock('right', code)).list).toHaveLength(2);
  });

  it.each([
    ['claims a wrong value', '[1, { a: 2 }]; // => [1, { a: 3 }]', 'to deeply equal'],
    ['throws', "JSON.parse('{');", 'JSON'],
    ['never reaches a claim', 'if (Math.PI < 3) {\n  1; // => 1\n}', 'never ran'],
    ['has a claim about no expression', 'const one = 1; // => 2', 'No expression statement'],
  ])('fails when it %s', async (name, code, message) => {
    await expect(runBlock(name.replaceAll(' ', '-'), code)).rejects.toThrow(message);
  });

  it('is left out when it is marked no-run', () => {
    const markdown = '```ts no-run\na\n```\n\n```ts\nb\n```\n\n- item\n\n  ```tsx\n  c\n  ```';
    expect(examplesOf('page', markdown).map(({ code, line }) => [code, line])).toEqual([
      ['b', 6],
      ['c', 12],
    ]);
  });
});
