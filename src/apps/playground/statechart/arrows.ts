import { bottomOf, leftOf, type PlacedState, type Point, rightOf, topOf } from './frame.js';
import type { ChartArrow } from './read-machine.js';

export interface PlacedArrow extends ChartArrow {
  readonly points: readonly Point[];
  /** The centre of its text. */
  readonly label: Point;
  readonly lines: readonly string[];
}

export const LINE_HEIGHT = 13;
const LINE_LETTERS = 22;
/** How far below the top of a group its own arrow runs, level with its name. */
const GROUP_LANE = 17;

export function labelLines({ from, to, events, isCatchAll }: ChartArrow): readonly string[] {
  if (from === to) return events.flatMap((event) => event.replace(/[A-Z]/g, '- $&').split(' '));
  if (isCatchAll) return ['any event'];
  const lines: string[] = [];
  for (const event of events) {
    const joined = `${lines.at(-1)}, ${event}`;
    if (lines.length > 0 && joined.length <= LINE_LETTERS) lines[lines.length - 1] = joined;
    else lines.push(event);
  }
  return lines;
}

type Route = Pick<PlacedArrow, 'points' | 'label'>;

/** Between a box and another state, level with that state. */
function across(source: PlacedState, target: PlacedState, textHeight: number): Route {
  const other = source.state.isBox ? target : source;
  const y = other.state.children.length > 0 ? topOf(other) + GROUP_LANE : other.y;
  const [start, end] = source.x < target.x ? [rightOf(source), leftOf(target)] : [leftOf(source), rightOf(target)];
  return {
    points: [
      { x: start, y },
      { x: end, y },
    ],
    label: { x: (start + end) / 2 - 4, y: y - textHeight / 2 - 1.5 },
  };
}

const underneath = (source: PlacedState, target: PlacedState, floor: number, textHeight: number): Route => ({
  points: [
    { x: source.x, y: bottomOf(source) },
    { x: source.x, y: floor },
    { x: target.x, y: floor },
    { x: target.x, y: bottomOf(target) },
  ],
  label: { x: source.x + 24, y: floor - textHeight / 2 - 1.5 },
});

const between = (upper: PlacedState, lower: PlacedState): Route => ({
  points: [
    { x: leftOf(upper) + 12, y: bottomOf(upper) },
    { x: leftOf(upper) + 12, y: topOf(lower) },
  ],
  label: { x: upper.x + 10, y: (upper.y + lower.y) / 2 },
});

/** Draws the arrows as straight lines. One that has no box at either end goes round below, at the height `floor`. */
export function routeArrows(
  arrows: readonly ChartArrow[],
  states: readonly PlacedState[],
  floor: number,
): PlacedArrow[] {
  const placed = (key: string | undefined): PlacedState => states.find(({ state }) => state.key === key) as PlacedState;
  const route = ({ from, to }: ChartArrow, textHeight: number): Route => {
    const [source, target] = [placed(from), placed(to)];
    const { children, isBox } = source.state;
    if (source === target) return between(placed(children[0]?.key), placed(children.at(-1)?.key));
    if (!isBox && !target.state.isBox) return underneath(source, target, floor, textHeight);
    return across(source, target, textHeight);
  };
  return arrows.map((arrow) => {
    const lines = labelLines(arrow);
    return { ...arrow, ...route(arrow, lines.length * LINE_HEIGHT), lines };
  });
}
