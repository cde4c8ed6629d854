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

const DRAWINGS: Readonly<Record<string, Drawing>> = {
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
