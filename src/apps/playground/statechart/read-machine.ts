import type { AnyStateMachine, AnyStateNode } from 'xstate';

export interface ChartState {
  readonly key: string;
  readonly description: string;
  readonly children: readonly ChartState[];
  /** Whether it takes events itself, on behalf of its children. Such a state is one box, which arrows leave and enter. */
  readonly isBox: boolean;
}

/** All the transitions from one state to another. Those between a box's children lead from the box to itself. */
export interface ChartArrow {
  readonly from: string;
  readonly to: string;
  readonly events: readonly string[];
  /** Whether every event of its source can take it. */
  readonly isCatchAll: boolean;
}

export interface Chart {
  readonly states: readonly ChartState[];
  readonly arrows: readonly ChartArrow[];
}

/** A state that is left at once is never seen in a snapshot, so it is not drawn. */
const lastingChildren = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).filter(({ always }) => !always);

const isBox = (node: AnyStateNode): boolean =>
  node.parent !== undefined && node.type === 'compound' && node.transitions.size > 0;

/** The state that stands for a node at an arrow's end. */
const anchorOf = (node: AnyStateNode): AnyStateNode => (node.parent && isBox(node.parent) ? node.parent : node);

function eventsByTarget(node: AnyStateNode): Map<AnyStateNode, string[]> {
  const events = new Map<AnyStateNode, string[]>();
  for (const [event, transitions] of node.transitions) {
    const targets = new Set(transitions.flatMap(({ target = [] }) => target.map(anchorOf)));
    for (const target of targets) events.set(target, [...(events.get(target) ?? []), event]);
  }
  return events;
}

const stateOf = (node: AnyStateNode): ChartState => ({
  key: node.key,
  description: node.description ?? '',
  children: lastingChildren(node).map(stateOf),
  isBox: isBox(node),
});

const arrowsOf = (node: AnyStateNode): ChartArrow[] => [
  ...[...eventsByTarget(node)].map(([target, events]) => ({
    from: node.key,
    to: target.key,
    events,
    isCatchAll: events.length > 1 && events.length === node.transitions.size,
  })),
  ...lastingChildren(node).flatMap(arrowsOf),
];

/** The states and transitions of a machine, from its own definition. */
export const readMachine = ({ root }: AnyStateMachine): Chart => ({
  states: lastingChildren(root).map(stateOf),
  arrows: lastingChildren(root).flatMap(arrowsOf),
});
