import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSync, Visitor } from 'rolldown/utils';
import { afterAll } from 'vitest';
import { codeBlocks, readPage, root } from './markdown.js';

/** Gives a function that writes a file in the project, where imports resolve, for as long as the test file runs. */
export const scratchFiles = () => {
  mkdirSync(join(root, '.examples'), { recursive: true });
  const folder = mkdtempSync(join(root, '.examples/run-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, text) => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
};

/** The code of the nth block under a heading of a page, for tests that drive an example further than the page does. */
export const exampleUnder = (page, heading, nth = 0) =>
  codeBlocks(readPage(page)).filter((block) => block.heading === heading && block.language !== 'sh')[nth].code;

/** Turns each `expression; // => literal` into an assertion, and adds one that all of them were reached. */
export const withAssertions = ({ code, language }) => {
  const { program, comments, errors } = parseSync(`example.${language}`, code);
  if (errors.length > 0) throw new SyntaxError(errors[0].message);
  const statements = new Map();
  new Visitor({ ExpressionStatement: (node) => statements.set(node.end, node) }).visit(program);

  const claims = comments.filter(({ value }) => value.trimStart().startsWith('=>'));
  const checked = claims.reduceRight((text, claim, index) => {
    const statement = statements.get(code.slice(0, claim.start).trimEnd().length);
    if (!statement) throw new SyntaxError(`No expression statement comes before //${claim.value}`);
    const expression = code.slice(statement.expression.start, statement.expression.end);
    const assertion = `$claim(${index}, (${expression}), ${JSON.stringify(expression)})`;
    return `${text.slice(0, statement.start)}${assertion}.toEqual(${claim.value.trim().slice(2)}\n);${text.slice(claim.end)}`;
  }, code);

  return `import { expect as $expect } from 'vitest';
const $unreached = new Map(${JSON.stringify(claims.map(({ value }, index) => [index, value]))});
const $claim = (index, value, expression) => ($unreached.delete(index), $expect(value, expression));
${checked}
$expect([...$unreached.values()], 'claims that never ran').toEqual([]);`;
};
