import type { ChartState } from './read-machine.js';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Placed by its centre. */
export interface Frame extends Point {
  readonly width: number;
  readonly height: number;
}

export interface PlacedState extends Frame {
  readonly state: ChartState;
}

export const leftOf = ({ x, width }: Frame): number => x - width / 2;
export const rightOf = ({ x, width }: Frame): number => x + width / 2;
export const topOf = ({ y, height }: Frame): number => y - height / 2;
export const bottomOf = ({ y, height }: Frame): number => y + height / 2;

export const PADDING = 8;
const TITLE_HEIGHT = 26;

/** The frame around some states, with room for a name above them. */
export function surround(frames: readonly Frame[]): Frame {
  const left = Math.min(...frames.map(leftOf)) - PADDING;
  const right = Math.max(...frames.map(rightOf)) + PADDING;
  const top = Math.min(...frames.map(topOf)) - TITLE_HEIGHT;
  const bottom = Math.max(...frames.map(bottomOf)) + PADDING;
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
