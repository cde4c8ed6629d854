import { type CSSProperties, memo, type ReactElement, type ReactNode } from 'react';
import type { Color, Rules } from 'tabiya';
import type { Mark } from 'tabiya/react';
import { Carried } from './piece-art.js';
import { pieceName } from './speech.js';

const SPOKEN: Readonly<Record<Mark, string>> = {
  'last-move': 'last move',
  check: 'in check',
  held: 'selected',
  premove: 'premove',
  target: 'can move here',
  capture: 'can capture',
};

/** Flat, so that a square which has not changed compares equal and is not rendered. */
export interface SquareProps {
  readonly rules: Rules;
  readonly name: string;
  /** Of the piece on it, if there is one. */
  readonly color: Color | undefined;
  readonly kind: string | undefined;
  readonly marks: readonly Mark[] | undefined;
  /** Whether it is part of a hill or a finish line. */
  readonly isGoal: boolean;
  /** Whether its piece came by a move that a server has yet to confirm. */
  readonly isUnsent: boolean;
  /** Whether the Tab key comes to this square. */
  readonly hasCursor: boolean;
  /** Coordinates, on the board's edge. */
  readonly file: string | undefined;
  readonly rank: string | undefined;
  /** Where its piece has just come from, as a CSS translation. */
  readonly arrival: string | undefined;
  readonly style: CSSProperties | undefined;
}

/** The pointer goes through the button to the piece. A key on it makes a click, which reaches react-chessboard. */
export const Square = memo((props: SquareProps & { readonly handle: ReactNode }): ReactElement => {
  const {
    rules,
    name,
    color,
    kind,
    marks = [],
    isGoal,
    isUnsent,
    hasCursor,
    file,
    rank,
    arrival,
    style,
    handle,
  } = props;
  const occupant = color && kind ? `${color} ${pieceName(rules, kind)}` : 'empty';
  return (
    <div
      className="square"
      data-name={name}
      data-marks={marks.join(' ')}
      data-goal={isGoal || undefined}
      data-unsent={isUnsent || undefined}
      data-file={file}
      data-rank={rank}
      style={style}
    >
      {color && kind && (
        <div
          // A piece that recaptures is a new element, so it slides in too.
          key={color}
          aria-hidden="true"
          className={arrival ? 'occupant is-arriving' : 'occupant'}
          data-grip={color}
          style={{ '--from': arrival } as CSSProperties}
        >
          <Carried value={{ rules, color, kind }}>{handle}</Carried>
        </div>
      )}
      <button
        type="button"
        tabIndex={hasCursor ? 0 : -1}
        aria-label={[name, occupant, isGoal && 'goal', ...marks.map((mark) => SPOKEN[mark]), isUnsent && 'unsent']
          .filter(Boolean)
          .join(', ')}
      />
    </div>
  );
});
