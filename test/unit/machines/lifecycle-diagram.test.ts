import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameMachine } from 'tabiya/machines';
import { expect, it } from 'vitest';

const PAGE = join(import.meta.dirname, '../../../docs/lifecycle.md');

const descendants = (node) => Object.values(node.states).flatMap((child) => [child, ...descendants(child)]);
const states = descendants(gameMachine.root);

const nesting = (node, indent) =>
  Object.values(node.states).flatMap((child) =>
    child.type === 'compound'
      ? [`${indent}state ${child.key} {`, ...nesting(child, `${indent}  `), `${indent}}`]
      : [indent + child.key],
  );

/** A state stands for its children when an event can lead to every one of them. */
const merged = (targets) => [
  ...new Set(
    targets.map((target) =>
      target.parent.parent && descendants(target.parent).every((sibling) => targets.includes(sibling))
        ? target.parent
        : target,
    ),
  ),
];

const nameOf = ({ guard }) => guard?.type ?? guard ?? '';

const arrows = (source) => {
  const eventsByTarget = new Map();
  // Guards that differ only in their parameters share an arrow.
  const questions = [...new Set(source.always?.map(nameOf))].map((name) => [
    name,
    source.always.filter((transition) => nameOf(transition) === name),
  ]);
  for (const [event, transitions] of [...source.transitions, ...questions])
    for (const target of merged(transitions.flatMap(({ target }) => target ?? [])))
      eventsByTarget.set(target, [...(eventsByTarget.get(target) ?? []), event]);
  return [...eventsByTarget].map(([target, events]) => {
    const label = events.length > 1 && events.length === source.transitions.size ? 'any event' : events.join(', ');
    return `  ${source.parent ? source.key : '[*]'} --> ${target.key}${label && `: ${label}`}`;
  });
};

const diagram = [
  '```mermaid',
  'stateDiagram-v2',
  ...nesting(gameMachine.root, '  '),
  ...[gameMachine.root, ...states].flatMap(arrows),
  '```',
];

const table = [
  '| State | Meaning | Takes |',
  '|---|---|---|',
  ...states.map(
    ({ path, description, transitions }) =>
      `| \`${path.join('.')}\` | ${description} | ${[...transitions.keys()].map((event) => `\`${event}\``).join(', ')} |`,
  ),
];

it('describes every state', () => {
  expect(states.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
});

// `npx vitest run lifecycle-diagram --update` rewrites the page.
it('is drawn in docs/lifecycle.md as it is', async () => {
  const page = readFileSync(PAGE, 'utf8');
  const [head, , tail] = page.split(/<!-- (?:generated from gameMachine|end) -->/);
  const generated = ['<!-- generated from gameMachine -->', ...diagram, '', ...table, '<!-- end -->'].join('\n');
  await expect(head + generated + tail).toMatchFileSnapshot(PAGE);
});
