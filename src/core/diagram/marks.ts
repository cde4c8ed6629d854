import { centreOf, type Layout, type Point, SQUARE } from './layout.js';
import { element, rounded } from './markup.js';
import type { DiagramShape, Palette } from './options.js';

// Gradients and markers would need ids, which clash when a page holds several diagrams. So all is drawn outright.

export const drawTint = ({ corners }: Layout, square: string, fill: string): string =>
  element('rect', { ...corners.get(square), width: SQUARE, height: SQUARE, fill, opacity: 0.5 });

const GLOW_RADII = [49, 46, 43, 40, 37, 34, 30];

/** Discs inside one another, which add up to a glow. */
export function drawGlow(layout: Layout, square: string, fill: string): string {
  const { x: cx, y: cy } = centreOf(layout, square);
  return element('g', { fill, 'fill-opacity': 0.22 }, GLOW_RADII.map((r) => element('circle', { cx, cy, r })).join(''));
}

const SHAPE_OPACITY = 0.8;
const RING = { r: 45, 'stroke-width': 7, fill: 'none' };
/** Half widths across the arrow, and lengths along it. It starts clear of the middle of the piece that moves. */
const ARROW = { shaft: 7.5, barb: 21, head: 36, start: 26 };

function arrowPoints(from: Point, to: Point): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const point = (along: number, across: number): string =>
    `${rounded(from.x + along * dx - across * dy)},${rounded(from.y + along * dy + across * dx)}`;
  const neck = length - ARROW.head;
  const side = (sign: number): string[] => [
    point(ARROW.start, sign * ARROW.shaft),
    point(neck, sign * ARROW.shaft),
    point(neck, sign * ARROW.barb),
  ];
  return [...side(1), point(length, 0), ...side(-1).reverse()].join(' ');
}

export function drawShape(layout: Layout, { from, to, color = 'green' }: DiagramShape, palette: Palette): string {
  const [start, end] = [centreOf(layout, from), centreOf(layout, to)];
  return from === to
    ? element('circle', { cx: end.x, cy: end.y, ...RING, stroke: palette[color], opacity: SHAPE_OPACITY })
    : element('polygon', { points: arrowPoints(start, end), fill: palette[color], opacity: SHAPE_OPACITY });
}
