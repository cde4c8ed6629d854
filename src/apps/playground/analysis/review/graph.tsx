import type { KeyboardEvent, MouseEvent, ReactElement } from 'react';
import type { Judgement } from 'tabiya/review';

/** A position of the main line. The first is the start. */
export interface Point {
  readonly id: number;
  /** White's chance of winning. */
  readonly percent: number;
  readonly judgement: Judgement | null;
  /** Such as `12… Nf6, blunder`. */
  readonly label: string;
}

/** A finger aims at a mark, not at a ply, so a mark draws taps from this many pixels away. */
const REACH = 8;

interface GraphProps {
  readonly points: readonly Point[];
  /** The index of the point on show. */
  readonly current: number;
  readonly onShow: (node: number) => unknown;
}

/** White's chances through the game. It is a slider over the main line, for the pointer and the keyboard. */
export function Graph({ points, current, onShow }: GraphProps): ReactElement {
  const last = points.length - 1;
  const marks = points.flatMap(({ judgement }, index) => (judgement ? index : []));
  const show = (index: number | undefined): unknown => {
    const point = points[index ?? -1];
    return point && onShow(point.id);
  };

  const aim = ({ clientX, currentTarget }: MouseEvent, reach: number): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const exact = Math.min(Math.max((clientX - left) / width, 0), 1) * last;
    const distance = (index: number): number => (Math.abs(index - exact) * width) / last;
    const [nearest] = marks.filter((index) => distance(index) < reach).sort((a, b) => distance(a) - distance(b));
    show(nearest ?? Math.round(exact));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const targets: Readonly<Record<string, number | undefined>> = {
      ArrowLeft: current - 1,
      ArrowDown: current - 1,
      ArrowRight: current + 1,
      ArrowUp: current + 1,
      Home: 0,
      End: last,
      PageUp: marks.findLast((index) => index < current),
      PageDown: marks.find((index) => index > current),
    };
    if (!(event.key in targets) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(targets[event.key]);
  };

  const place = (index: number): string => `${index} ${(100 - (points[index]?.percent ?? 50)).toFixed(1)}`;
  const { label, percent } = points[current] as Point;
  return (
    <div
      className="graph"
      role="slider"
      tabIndex={0}
      aria-label="Graph of the game"
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={current}
      aria-valuetext={`${label}. White’s chances are ${Math.round(percent)}%`}
      onClick={(event) => aim(event, REACH)}
      onPointerMove={(event) => event.buttons === 1 && aim(event, REACH / 2)}
      onKeyDown={onKeyDown}
    >
      <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
        <path className="lead" d={`M0 100L${points.map((_, index) => place(index)).join('L')}V100z`} />
        <path className="level" d={`M0 50H${last}`} />
        <path className="cursor" d={`M${current} 0V100`} />
        {marks.map((index) => (
          <path key={index} data-judgement={points[index]?.judgement} d={`M${place(index)}h0.001`} />
        ))}
      </svg>
    </div>
  );
}
