import { memo, type ReactElement, type RefObject, useEffect, useMemo, useRef } from 'react';
import { type Game, isPlaying, type Variant } from 'tabiya';
import { movesIn, useLanguage } from '../setup/language.js';

/** A list has settled when it has not scrolled for this many frames. */
const SETTLED_AFTER = 3;

/** Keeps a list's `aria-current` item in sight. Unlike `scrollIntoView`, it never scrolls the page. */
export function useScrollToCurrent<List extends HTMLElement>(current: unknown): RefObject<List | null> {
  const list = useRef<List>(null);
  useEffect(() => {
    let stillFrames = 0;
    // Rows take their real height only once they are scrolled to, so it measures until the list has settled.
    const follow = (): void => {
      const scroller = list.current;
      if (!scroller) return;
      const before = scroller.scrollTop;
      const item = scroller.querySelector('[aria-current="true"]')?.getBoundingClientRect();
      const view = scroller.getBoundingClientRect();
      scroller.scrollTop += item
        ? Math.min(item.top - item.height - view.top, Math.max(0, item.bottom + item.height - view.bottom))
        : -before;
      stillFrames = scroller.scrollTop === before ? stillFrames + 1 : 0;
      if (stillFrames < SETTLED_AFTER) frame = requestAnimationFrame(follow);
    };
    // Measuring in the frame shares its layout, where measuring now would force one more.
    let frame = requestAnimationFrame(follow);
    return () => cancelAnimationFrame(frame);
  }, [current]);
  return list;
}

/** Moves are rendered in groups of this many plies, and only the groups in sight are laid out. */
const GROUP = 20;

interface GroupProps {
  /** The number of its first row. */
  readonly number: number;
  /** The ply that White's first move in it leads to. Zero where Black began the game. */
  readonly firstPly: number;
  /** Its moves, with a space between. One string compares by value. */
  readonly sans: string;
  /** The ply on show, if it is in this group. */
  readonly shown: number | null;
  /** The first ply that a server has yet to confirm, if there is one. */
  readonly unsent: number | null;
  readonly onShow: (ply: number) => void;
}

const Group = memo(({ number, firstPly, sans, shown, unsent, onShow }: GroupProps): ReactElement => {
  const cells = sans.split(' ');
  const cell = (ply: number): ReactElement => {
    const san = cells[ply - firstPly];
    if (!san) return <span />;
    const isUnsent = unsent !== null && ply >= unsent;
    return (
      <button
        type="button"
        {...(isUnsent && { 'data-unsent': true, 'aria-label': `${san}, unsent` })}
        tabIndex={ply === shown ? 0 : -1}
        aria-current={ply === shown}
        onClick={() => onShow(ply)}
      >
        {san}
      </button>
    );
  };
  const rows = Array.from({ length: Math.ceil(cells.length / 2) }, (_, row) => row);
  return (
    <ol>
      {rows.map((row) => (
        <li key={row}>
          <span className="move-number">{number + row}</span>
          {cell(firstPly + 2 * row)}
          {cell(firstPly + 2 * row + 1)}
        </li>
      ))}
    </ol>
  );
});

interface MoveListProps {
  readonly game: Game<Variant>;
  /** How many of its plies a server has confirmed. */
  readonly sent: number;
  readonly shown: number;
  readonly isReadOnly: boolean | undefined;
  /** Keep it stable, so that only the groups that change are rendered. */
  readonly onShow: (ply: number) => void;
}

export function MoveList({ game, sent, shown, isReadOnly, onShow }: MoveListProps): ReactElement {
  const { start, history } = game;
  const [language] = useLanguage();
  const list = useScrollToCurrent<HTMLElement>(shown);
  const firstPly = start.turn === 'white' ? 1 : 0;
  const moves = useMemo(() => movesIn(game, language), [game, language]);
  const sans = firstPly === 0 && moves.length > 0 ? ['', ...moves] : moves;
  const offsets = Array.from({ length: Math.ceil(sans.length / GROUP) }, (_, index) => index * GROUP);
  return (
    <section ref={list} className="move-list" aria-label="Moves" tabIndex={shown === 0 ? 0 : -1}>
      {offsets.map((offset) => (
        <Group
          key={offset}
          number={start.fullmoves + offset / 2}
          firstPly={firstPly + offset}
          sans={sans.slice(offset, offset + GROUP).join(' ')}
          shown={Math.floor((shown - firstPly) / GROUP) * GROUP === offset ? shown : null}
          unsent={sent < history.length ? sent + 1 : null}
          onShow={onShow}
        />
      ))}
      {sans.length === 0 && (
        <p className="empty">
          {isReadOnly || !isPlaying(game)
            ? 'No moves have been played.'
            : 'Drag a piece, click two squares, or type a move.'}
        </p>
      )}
    </section>
  );
}
