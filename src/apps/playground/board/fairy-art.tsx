import type { ReactElement } from 'react';
import type { Color } from 'tabiya';

// All are drawn on the 45-unit square of the standard pieces.
const BASE = 'M10 39v-2.5q0-1.5 2-1.5h21q2 0 2 1.5V39z';
const HORSE =
  'M15 35q0-6 6.5-11.5-2 .5-4.5 2L13.5 28q-2 1-3.5-.5T9.5 24l5.5-8.5q1.5-2.5 4.5-3.5l1.5-5 3 4.5Q34.5 14 32 35z';
const FACE = 'M17.3 17.5l.7-.7M12 25.2h.1M25 15q5.5 4 4.5 17';
const ON_A_PLINTH = 'translate(4.6 -2.4) scale(.8)';

interface Drawing {
  /** Filled outlines, from back to front, each with its transform. */
  readonly shapes: readonly (readonly [path: string, transform?: string])[];
  /** Lines drawn over them, in the contrasting colour. */
  readonly details: readonly (readonly [path: string, transform?: string])[];
}

const ELEPHANT: Drawing = {
  shapes: [
    ['M19 35q1.5-5-1-9.5-2-.5-3.5-2-1.5 3-1 6 .5 3.5-3 3.5Q7 33 7.5 27 8 20 10.5 15.5 14 9 22 9q11 0 12 12 .5 7-2 14z'],
    ['M22 13q8-3 12 3 2 6-2 10.5-3 3-6 .5-4-3-4-8'],
    [BASE],
  ],
  details: [['M16.5 16.5h.1M22.5 13.5q-1.5 8 4 12.5 3 1.5 5-1.5M17.5 22q-2 0-4-1.5M13 35h19']],
};

const DRAWINGS: Readonly<Record<string, Drawing>> = {
  alfil: ELEPHANT,
  elephant: ELEPHANT,
  ferz: {
    shapes: [
      ['M15.5 35q3.5-5 3.5-12h7q0 7 3.5 12z'],
      ['M16 23.5q-4.5-6.5 6.5-12.5 11 6 6.5 12.5zM20.5 9a2 2 0 104 0 2 2 0 00-4 0'],
      [BASE],
    ],
    details: [['M17.5 23.5h10M22.5 15l2.5 2.8-2.5 2.7-2.5-2.7zM13 35h19']],
  },
  cannon: {
    shapes: [
      ['M12.5 17.5L35 10l2.5 6.5-21 11q-6 2.5-8.5-2.5-1.5-5.5 4.5-7.5zM33 9.5l3-1 3.3 8.5-2.8 1.3z'],
      ['M13.5 27.5a7.5 7.5 0 1015 0 7.5 7.5 0 00-15 0'],
      [BASE],
    ],
    details: [['M15.5 27.5a5.5 5.5 0 1011 0 5.5 5.5 0 00-11 0h11M21 22v11M30.5 13l1.5 4.5M13 35h19']],
  },
  grasshopper: {
    shapes: [
      ['M13 19q0-8-5.5-11.5M13 19q2-7 0-12.5M15 27l-2 8M20 28l1 7'],
      ['M14 20q14 0 25 9-14 3-25-2z'],
      ['M8 22q0-5 4.5-5t4.5 5q0 6-5.5 7Q8 28 8 22z'],
      ['M20.5 26.5Q22 18 31 10l5 25h-1.5L30 15.5q-1 8-6 12.5-2.5 1-3.5-1.5z'],
      [BASE],
    ],
    details: [['M11.5 21.5h.1M16.5 20.5q1 3.5-1 6M23 25.5l5-8M13 35h19']],
  },
  archbishop: {
    shapes: [
      ['M27 35q-3-4-3-12 0-7 7-12.5 8 5.5 8 12.5 0 6-5 12zM29 8.5a2 2 0 104 0 2 2 0 00-4 0'],
      [HORSE, 'translate(-2.5 5.2) scale(.85)'],
      ['M7 39v-2.5q0-1.5 2-1.5h27q2 0 2 1.5V39z'],
    ],
    details: [['M31.5 18v8M28.5 21.5h6M9.5 35h26'], [FACE, 'translate(-2.5 5.2) scale(.85)']],
  },
  chancellor: {
    shapes: [[HORSE, ON_A_PLINTH], ['M11 22.5h4.5v3h4.5v-3h5v3h4.5v-3H34V28l-3 2v5H14v-5l-3-2z'], [BASE]],
    details: [['M15 30h15M13 35h19'], ['M17.3 17.5l.7-.7M25 15q4 3 4.5 11', ON_A_PLINTH]],
  },
  unicorn: {
    shapes: [['M14.5 16.5L7 4l11.5 9z'], [HORSE], [BASE]],
    details: [[FACE], ['M13 35h19']],
  },
};

const MEDALLION: Drawing = { shapes: [['M10 22a12.5 12.5 0 1025 0 12.5 12.5 0 00-25 0'], [BASE]], details: [] };

/** Whether a piece has a drawing of its own, which it gets even if it has a standard piece's letter. */
export const hasFairyArt = (name: string): boolean => Object.hasOwn(DRAWINGS, name);

interface FairyProps {
  readonly color: Color;
  readonly name: string;
  readonly letter: string;
}

/** A piece that standard chess lacks. One that has no drawing is a medallion with its letter. */
export function FairyArt({ color, name, letter }: FairyProps): ReactElement {
  const drawing = DRAWINGS[name] ?? MEDALLION;
  const [body, ink] = color === 'white' ? ['#fff', '#000'] : ['#000', '#fff'];
  const paths = (list: Drawing['shapes']): ReactElement[] =>
    list.map(([path, transform]) => <path key={path} d={path} transform={transform} />);
  return (
    <svg viewBox="0 0 45 45" aria-hidden="true" strokeLinecap="round" strokeLinejoin="round" strokeWidth={1.5}>
      <g fill={body} stroke="#000">
        {paths(drawing.shapes)}
      </g>
      <g fill="none" stroke={ink}>
        {paths(drawing.details)}
      </g>
      {drawing === MEDALLION && (
        <text x={22.5} y={27.5} fill={ink} fontSize={16} fontWeight={700} textAnchor="middle">
          {letter}
        </text>
      )}
    </svg>
  );
}
