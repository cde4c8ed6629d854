import { gameMachine } from 'tabiya/machines';
import { describe, expect, it } from 'vitest';
import { codeBlocks, pages, readPage, tokensOf } from '../../support/markdown.js';

const readme = readPage('README.md');

const descendants = (node) => Object.values(node.states).flatMap((child) => [child, ...descendants(child)]);
const nodes = new Map(descendants(gameMachine.root).map((node) => [node.key, node]));
const lineage = (node) => (node.parent ? [node, ...lineage(node.parent)] : []);

/** The machine leaves such a state at once, so the README does not draw it. */
const isTransient = (node) => node.always !== undefined && node.transitions.size === 0;

/** A state, and those that the machine may go on to with no further event. */
const onwardFrom = (node) => [node, ...(node.always ?? []).flatMap(({ target }) => target.flatMap(onwardFrom))];

const canLead = (from, event, to) =>
  lineage(nodes.get(from))
    .flatMap(({ transitions }) => transitions.get(event) ?? [])
    .flatMap(({ target = [nodes.get(from)] }) => target.flatMap(onwardFrom))
    .some((node) => lineage(node).includes(nodes.get(to)));

describe("the README's statechart", () => {
  const { code } = codeBlocks(readme).find(({ language }) => language === 'mermaid');
  const namesIn = (text) => text.replace(/stateDiagram-v2|direction \w+|state |:.*/g, '').match(/\w+/g);

  it('has every state in which the machine can rest, inside its own parent', () => {
    const drawn = new Map(namesIn(code).map((name) => [name, name]));
    for (const [, parent, body] of code.matchAll(/state (\w+) \{([^}]*)\}/g))
      for (const name of namesIn(body)) drawn.set(name, `${parent}.${name}`);
    const resting = [...nodes.values()].filter((node) => !isTransient(node));
    expect(new Set(drawn.values())).toEqual(new Set(resting.map(({ path }) => path.join('.'))));
  });

  it('has only arrows that the machine can take', () => {
    const arrows = [...code.matchAll(/(\w+) --> (\w+): (.*)/g)].flatMap(([, from, to, label]) =>
      label.match(/\w+/g).map((event) => [from, event, to]),
    );
    const impossible = ['over', 'undo', 'waiting'];
    expect(arrows).toContainEqual(['over', 'undo', 'playing']);
    expect([...arrows, impossible].filter((arrow) => !canLead(...arrow))).toEqual([impossible]);
  });
});

it('the README links to every page of the docs', () => {
  const linked = tokensOf(readme, 'link').map(({ href }) => href);
  expect(pages.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});
