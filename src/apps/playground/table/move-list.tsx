import { memo, type ReactElement } from 'react';
import type { Game, Variant } from 'tabiya';
import { useScrollToCurrent } from '../shell/use-scroll-to-current.js';

/** Rows are laid out in groups, and only the groups in sight. */
const GROUP = 10;

interface RowProps {
  readonly number: number;
  /** The ply that White's move leads to. */
  readonly ply: number;
  readonly white: string | undefined;
  readonly black: string | undefined;
  /** The ply on show, if it is in this row. */
  readonly shown: number | null;
  readonly onShow: (ply: number) => void;
}

const Row = memo(({ number, ply, white, black, shown, onShow }: RowProps): ReactElement => {
  const cell = (san: string | undefined, at: number): ReactElement =>
    san === undefined ? (
      <span />
    ) : (
      <button type="button" tabIndex={at === shown ? 0 : -1} aria-current={at === shown} onClick={() => onShow(at)}>
        {san}
      </button>
    );
  return (
    <li>
      <span className="move-number">{number}</span>
      {cell(white, ply)}
      {cell(black, ply + 1)}
    </li>
  );
});

interface MoveListProps {
  readonly game: Game<Variant>;
  readonly shown: number;
  readonly isReadOnly: boolean | undefined;
  /** Keep it stable, so that only the rows that change are rendered. */
  readonly onShow: (ply: number) => void;
}

export function MoveList({ game: { start, history }, shown, isReadOnly, onShow }: MoveListProps): ReactElement {
  const list = useScrollToCurrent<HTMLElement>(shown);
  const rows: ReactElement[] = [];
  for (let ply = start.turn === 'white' ? 1 : 0; history.length > 0 && ply <= history.length; ply += 2) {
    rows.push(
      <Row
        key={ply}
        number={start.fullmoves + rows.length}
        ply={ply}
        white={history[ply - 1]?.san}
        black={history[ply]?.san}
        shown={shown === ply || shown === ply + 1 ? shown : null}
        onShow={onShow}
      />,
    );
  }
  const groups = Array.from({ length: Math.ceil(rows.length / GROUP) }, (_, index) => index * GROUP);
  return (
    <section ref={list} className="move-list" aria-label="Moves" tabIndex={shown === 0 ? 0 : -1}>
      {groups.map((first) => (
        <ol key={first}>{rows.slice(first, first + GROUP)}</ol>
      ))}
      {rows.length === 0 && (
        <p className="empty">
          {isReadOnly ? 'No moves have been played.' : 'Drag a piece, click two squares, or type a move.'}
        </p>
      )}
    </section>
  );
}
