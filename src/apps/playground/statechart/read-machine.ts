import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from 'xstate';

export interface ChartState {
  readonly key: string;
  readonly description: string;
  readonly children: readonly ChartState[];
  /** Whether it takes many events itself, on behalf of its children. Such a state is one box, which arrows leave and enter. */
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
const isPassedThrough = ({ always, transitions }: AnyStateNode): boolean =>
  always !== undefined && transitions.size === 0;

const lastingChildren = (node: AnyStateNode): AnyStateNode[] =>
  Object.values(node.states).filter((child) => !isPassedThrough(child));

/** Where a transition comes to rest. By way of the first state, which leads everywhere, it is not worth drawing. */
const destinationsOf = ({ target = [] }: AnyTransitionDefinition): AnyStateNode[] =>
  target.flatMap((node) => {
    if (!isPassedThrough(node)) return node;
    return node.parent?.initial.target.includes(node) ? [] : (node.always ?? []).flatMap(destinationsOf);
  });

const isBox = (node: AnyStateNode): boolean =>
  node.parent !== undefined && node.type === 'compound' && node.transitions.size > 1;

/** The state that stands for a node at an arrow's end. */
const anchorOf = (node: AnyStateNode): AnyStateNode => (node.parent && isBox(node.parent) ? node.parent : node);

function eventsByTarget(node: AnyStateNode): Map<AnyStateNode, string[]> {
  const events = new Map<AnyStateNode, string[]>();
  for (const [event, transitions] of node.transitions) {
    // An event that leaves the state as it is may be followed by an eventless transition.
    const taken = transitions.flatMap((transition) => (transition.target ? transition : (node.always ?? [])));
    const targets = new Set(taken.flatMap(destinationsOf).map(anchorOf));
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
