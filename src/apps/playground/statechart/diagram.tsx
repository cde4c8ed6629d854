import { memo, type ReactElement, useMemo } from 'react';
import type { AnyStateMachine } from 'xstate';
import { LINE_HEIGHT, type PlacedArrow } from './arrows.js';
import type { Frame, PlacedState, Point } from './frame.js';
import { layOut } from './layout.js';
import { type ChartState, readMachine } from './read-machine.js';

const rectangle = ({ x, y, width, height }: Frame) => ({ x: x - width / 2, y: y - height / 2, width, height });

const line = (points: readonly Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;

const Label = ({ at, lines }: { readonly at: Point; readonly lines: readonly string[] }): ReactElement => (
  <text y={at.y - ((lines.length + 1) * LINE_HEIGHT) / 2}>
    {lines.map((line) => (
      <tspan key={line} x={at.x} dy={LINE_HEIGHT}>
        {line}
      </tspan>
    ))}
  </text>
);

function Arrow({ arrow, isTaken }: { readonly arrow: PlacedArrow; readonly isTaken: boolean }): ReactElement {
  const { from, to, events, points, label, lines } = arrow;
  const head = isTaken ? 'url(#head-taken)' : 'url(#head)';
  return (
    <g className="transition" data-taken={isTaken} data-route={`${from} ${to}`}>
      <title>{`${from} to ${to}: ${events.join(', ')}`}</title>
      <path d={line(points)} markerStart={from === to ? head : undefined} markerEnd={head} />
      <Label at={label} lines={lines} />
    </g>
  );
}

const contains = ({ key, children }: ChartState, leaf: string | null): boolean =>
  key === leaf || children.some((child) => contains(child, leaf));

function State({ placed, current }: { readonly placed: PlacedState; readonly current: string }): ReactElement {
  const { key, description, children } = placed.state;
  const frame = rectangle(placed);
  const isLeaf = children.length === 0;
  return (
    <g
      className={isLeaf ? 'state is-leaf' : 'state is-parent'}
      data-state={key}
      data-current={contains(placed.state, current)}
    >
      <title>{description}</title>
      <rect {...frame} rx={isLeaf ? 7 : 11} />
      <text {...(isLeaf ? { x: placed.x, y: placed.y } : { x: frame.x + 11, y: frame.y + 12 })}>{key}</text>
    </g>
  );
}

interface DiagramProps {
  readonly machine: AnyStateMachine;
  /** The leaf state that the machine is in. */
  readonly current: string;
  /** The leaf state that the last transition left. */
  readonly previous: string | null;
}

export const Diagram = memo(({ machine, current, previous }: DiagramProps): ReactElement => {
  const { states, arrows, ...frame } = useMemo(() => layOut(readMachine(machine)), [machine]);
  const holds = (key: string, leaf: string | null): boolean =>
    states.some(({ state }) => state.key === key && contains(state, leaf));
  const isTaken = (from: string, to: string): boolean => holds(from, previous) && holds(to, current);
  return (
    <svg
      className="diagram"
      viewBox={Object.values(rectangle(frame)).join(' ')}
      role="img"
      aria-label={`Statechart, in state ${current}`}
    >
      <defs>
        {['head', 'head-taken'].map((id) => (
          <marker
            key={id}
            id={id}
            markerUnits="userSpaceOnUse"
            markerWidth={8}
            markerHeight={8}
            refX={7}
            refY={4}
            orient="auto-start-reverse"
          >
            <path d="M0 .5L8 4 0 7.5z" />
          </marker>
        ))}
      </defs>
      {states.map((placed) => (
        <State key={placed.state.key} placed={placed} current={current} />
      ))}
      {arrows.map((arrow) => (
        <Arrow key={`${arrow.from} ${arrow.to}`} arrow={arrow} isTaken={isTaken(arrow.from, arrow.to)} />
      ))}
    </svg>
  );
});
