import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Mark } from 'tabiya/react';

const SPOKEN: Readonly<Record<Mark, string>> = {
  'last-move': 'last move',
  check: 'in check',
  held: 'selected',
  premove: 'premove',
  target: 'can move here',
  capture: 'can capture',
};

export interface SquareProps {
  readonly name: string;
  /** Such as `white knight`. */
  readonly occupant: string | null;
  readonly marks: readonly Mark[];
  /** Whether the Tab key comes to this square. */
  readonly hasCursor: boolean;
  /** Coordinates, on the board's edge. */
  readonly file: string | undefined;
  readonly rank: string | undefined;
  /** How far away its piece has just come from, in squares. */
  readonly arrival: { readonly x: number; readonly y: number } | null;
  readonly style: CSSProperties | undefined;
  readonly children: ReactNode;
}

/** The pointer goes through the button to the piece. A key on it makes a click, which reaches react-chessboard. */
export const Square = (props: SquareProps): ReactElement => {
  const { name, occupant, marks, hasCursor, file, rank, arrival, style, children } = props;
  return (
    <div
      className="square"
      data-name={name}
      data-marks={marks.join(' ')}
      data-file={file}
      data-rank={rank}
      style={style}
    >
      {children && (
        <div
          aria-hidden="true"
          className={arrival ? 'occupant is-arriving' : 'occupant'}
          style={arrival ? ({ '--from': `${arrival.x * 100}% ${arrival.y * 100}%` } as CSSProperties) : undefined}
        >
          {children}
        </div>
      )}
      <button
        type="button"
        tabIndex={hasCursor ? 0 : -1}
        aria-label={[name, occupant ?? 'empty', ...marks.map((mark) => SPOKEN[mark])].join(', ')}
      />
    </div>
  );
};
