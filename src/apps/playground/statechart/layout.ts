import dagre from '@dagrejs/dagre';
import { LINE_HEIGHT, labelLines, type PlacedArrow, routeArrows } from './arrows.js';
import { type Frame, PADDING, type PlacedState, surround } from './frame.js';
import type { Chart, ChartState } from './read-machine.js';

interface Layout extends Frame {
  /** Each state before its children. */
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
}

const LETTER_WIDTH = 6;
const LEAF = { width: 86, height: 28 };
const STACK_STEP = 130;
const UNDERPASS = 16;

const isGroup = ({ isBox, children }: ChartState): boolean => !isBox && children.length > 0;

/** Dagre gives each state its column and its row. It cannot end an arrow on a cluster, so a box is one node to it. */
function arrange({ states, arrows }: Chart): (key: string) => Frame {
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir: 'LR', nodesep: 7, edgesep: 0, ranksep: 20 });
  const nodes = states.flatMap((state) => (isGroup(state) ? state.children : [state]));
  for (const { key, isBox } of nodes) {
    const incoming = arrows.filter(({ to }) => to === key).map((arrow) => labelLines(arrow).length);
    const height = isBox ? LEAF.height : (Math.max(1, ...incoming) + 1) * LINE_HEIGHT + 10;
    const width = states.some((state) => state.key === key) && !isBox ? key.length * 7 + 14 : LEAF.width;
    graph.setNode(key, { width: isBox ? width + 2 * PADDING : width, height });
  }
  // Dagre keeps the order of the edges, so they are given in the order of the states that they lead to.
  const edges = nodes.flatMap(({ key }) =>
    arrows.filter(({ from, to }) => to === key && from !== to && graph.hasNode(from)),
  );
  for (const arrow of edges) {
    const width = Math.max(...labelLines(arrow).map(({ length }) => length)) * LETTER_WIDTH;
    graph.setEdge(arrow.from, arrow.to, { width, height: 1, labelpos: 'c' });
  }
  dagre.layout(graph);
  return (key) => graph.node(key);
}

export function layOut(chart: Chart): Layout {
  const frameOf = arrange(chart);
  const leaf = (state: ChartState): PlacedState => {
    const { x, y, width } = frameOf(state.key);
    return { state, x, y, width, height: LEAF.height };
  };
  const grouped = chart.states.filter(isGroup).flatMap(({ children }) => children.map(leaf));
  const { y, height } = surround(grouped);

  // A box is as tall as the groups, so that its arrows can run level to each of their states.
  const place = (state: ChartState): PlacedState[] => {
    if (isGroup(state)) return [{ state, ...surround(state.children.map(leaf)) }, ...state.children.map(leaf)];
    const own = { ...leaf(state), y };
    const middle = (state.children.length - 1) / 2;
    const stacked = state.children.map((child, index) => ({
      state: child,
      ...LEAF,
      x: own.x,
      y: y + (index - middle) * STACK_STEP,
    }));
    return [state.isBox ? { ...own, height } : own, ...stacked];
  };
  const states = chart.states.flatMap(place);
  return {
    ...surround(states),
    y: y + UNDERPASS / 2,
    height: height + UNDERPASS + PADDING,
    states,
    arrows: routeArrows(chart.arrows, states, y + height / 2 + UNDERPASS),
  };
}
