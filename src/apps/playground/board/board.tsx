import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  type RefObject,
  useId,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Chessboard } from 'react-chessboard';
import {
  type BoardMove,
  type Color,
  type Move,
  opposite,
  type Position,
  type Rules,
  type Setup,
  type Variant,
} from 'tabiya';
import type { BoardBinding, ChessboardProps } from 'tabiya/react';
import { isGoal } from '../setup/summaries.js';
import { gridOf, neighbour } from './grid.js';
import { Carried, pieceType } from './piece-art.js';
import { Pocket } from './pocket.js';
import { PromotionPicker } from './promotion-picker.js';
import type { SquareProps } from './square.js';
import { Surface } from './surface.js';

/** A setup is what an editor shows. */
type Shown = Position<Variant> | Setup<Variant>;

type Slide = BoardMove<Variant> | null;

/**
 * The move to animate: one that has just been made on the board as it stood, so not after a jump or a step back.
 * Tell the function where a piece was dropped, since that one is there already.
 */
function useSlide(
  rules: Rules,
  position: Shown,
  lastMove: Move<Variant> | null,
): [Slide, (square: string | null) => void] {
  const [droppedOn, setDroppedOn] = useState<string | null>(null);
  const [shown, setShown] = useState<{ position: Shown; slide: Slide }>({ position, slide: null });
  if (shown.position.board !== position.board) {
    const isMade =
      lastMove &&
      'from' in lastMove &&
      !shown.position.unchecked &&
      rules.play(shown.position, lastMove)._tag === 'Right';
    // A server that confirms a move hands over the same position again, while the piece is still on its way.
    const ongoing = !isMade && rules.toFen(shown.position) === rules.toFen(position) ? shown.slide : null;
    setShown({ position, slide: isMade && lastMove.to !== droppedOn ? lastMove : ongoing });
    setDroppedOn(null);
  }
  return [shown.slide, setDroppedOn];
}

/** A board that turns round has new squares. If one of the old ones had the focus, it goes to its successor. */
function useFocusKeptThrough(orientation: Color): RefObject<HTMLElement | null> {
  const section = useRef<HTMLElement>(null);
  const [turned, setTurned] = useState<{ orientation: Color; focused?: string | undefined }>({ orientation });
  if (turned.orientation !== orientation)
    setTurned({ orientation, focused: nameOf(document.activeElement ?? undefined) });
  useLayoutEffect(() => {
    section.current
      ?.querySelector<HTMLElement>(`[data-name="${turned.focused}"] > button`)
      ?.focus({ preventScroll: true });
  }, [turned]);
  return section;
}

interface BoardProps {
  readonly rules: Rules;
  readonly position: Shown;
  readonly lastMove: Move<Variant> | null;
  /** From `useBoard`, `useGame` or `useAnalysis`. */
  readonly binding: BoardBinding<Variant>;
  /** What stands at each side's edge of the board. */
  readonly bar: (color: Color) => ReactNode;
  /** Whether a server has yet to confirm the last move. */
  readonly isUnsent?: boolean;
  /** Takes over drags with the right button, which otherwise draw arrows that last until the next move. */
  readonly onDraw?: (from: string, to: string, event: PointerEvent) => void;
}

/** Width over height, for the levels of a 3D board in two rows of three, with their captions. */
const LEVELS_SHAPE = 1.25;

/** One element for every render, so that React passes it by. */
const CHESSBOARD = (
  <div className="board">
    <Chessboard />
  </div>
);

const nameOf = (element: Element | undefined): string | undefined =>
  element?.closest<HTMLElement>('.square')?.dataset.name;

const squareUnder = ({ clientX, clientY }: PointerEvent): string | undefined =>
  document.elementsFromPoint(clientX, clientY).map(nameOf).find(Boolean);

/** Any variant's board, for the pointer and the keyboard, with its pockets and its promotion picker. */
export function Board({ rules, position, lastMove, binding, bar, isUnsent = false, onDraw }: BoardProps): ReactElement {
  const { levels, marks, entry, promotion } = binding;
  const { boardOrientation: orientation, chessboardColumns: files, chessboardRows: ranks } = binding.board;
  const { held } = entry;
  const id = useId().replace(/\W/g, '');
  const grid = useMemo(() => gridOf(rules, orientation), [rules, orientation]);
  const [cursor, setCursor] = useState(() => grid.rows.at(-2)?.[Math.floor(files / 2)] ?? '');
  const [slide, setDroppedOn] = useSlide(rules, position, lastMove);
  const pointer = useRef<{ down?: string | undefined; up?: string | undefined }>({});

  const section = useFocusKeptThrough(orientation);

  const arrivalOn = (square: string): string | undefined => {
    if (slide?.to !== square || levels.length > 1) return undefined;
    const [from, to] = [grid.places.get(slide.from), grid.places.get(square)];
    return from && to && `${(from.column - to.column) * 100}% ${(from.row - to.row) * 100}%`;
  };

  const squaresOf = (level: ChessboardProps, prefix: string): Record<string, SquareProps> => {
    const squares: Record<string, SquareProps> = {};
    for (const [name, { row, column }] of grid.places) {
      if (!name.startsWith(prefix)) continue;
      const square = name.slice(prefix.length);
      const piece = rules.pieceAt(position, name);
      squares[square] = {
        rules,
        name,
        color: piece?.color,
        kind: piece?.kind,
        marks: marks[name],
        hasCursor: name === cursor,
        file: row === ranks - 1 ? square.charAt(0) : undefined,
        rank: column % files === 0 ? square.slice(1) : undefined,
        isGoal: isGoal(rules, name),
        isUnsent: isUnsent && name === lastMove?.to,
        arrival: arrivalOn(name),
        style: level.squareStyles[square],
      };
    }
    return squares;
  };

  const surface = (level: ChessboardProps, index: number, contents: ReactNode): ReactElement => {
    const prefix = grid.prefixes[index] ?? '';
    const onPieceDrop: ChessboardProps['onPieceDrop'] = (drop) => {
      // Each level is a board of its own, to which another level is off the board.
      const elsewhere = prefix && drop.targetSquare === null ? pointer.current.up : undefined;
      setDroppedOn(drop.targetSquare);
      return elsewhere && held ? entry.release(held, elsewhere) : level.onPieceDrop(drop);
    };
    return (
      <Surface
        rules={rules}
        id={id + prefix}
        level={{ ...level, onPieceDrop }}
        squares={squaresOf(level, prefix)}
        // a1 is dark on any board, and colours alternate up the levels.
        isTopLeftDark={(index + (orientation === 'white' ? ranks : files)) % 2 === 1}
        allowDrawingArrows={!onDraw}
      >
        {contents}
      </Surface>
    );
  };

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    if (event.key === 'Escape') entry.cancel();
    const next = neighbour(grid, nameOf(event.target as Element) ?? '', event.key);
    if (next === null) return;
    event.preventDefault();
    setCursor(next);
    event.currentTarget.querySelector<HTMLElement>(`[data-name="${next}"] > button`)?.focus();
  };

  const onPointerUp = (event: PointerEvent): void => {
    const { down } = pointer.current;
    const up = squareUnder(event);
    pointer.current = { up };
    if (event.button === 2 && down && up) onDraw?.(down, up, event);
  };

  const mayDrag = (color: Color): boolean =>
    binding.board.canDragPiece({ piece: { pieceType: pieceType(color, 'p') }, isSparePiece: false, square: null });
  const edge = (color: Color): ReactElement => (
    <div className="edge">
      {bar(color)}
      {!position.unchecked && <Pocket rules={rules} position={position} color={color} entry={entry} />}
    </div>
  );
  const stage = (boards: ReactNode): ReactElement => (
    <section
      ref={section}
      className={levels.length > 1 ? 'stage has-levels' : 'stage'}
      aria-label="Board"
      data-movable={(['white', 'black'] as const).filter(mayDrag).join(' ')}
      style={
        { '--shape': levels.length > 1 ? LEVELS_SHAPE : files / ranks, '--level-shape': files / ranks } as CSSProperties
      }
      onKeyDown={onKeyDown}
      onPointerDownCapture={(event) => {
        pointer.current = { down: nameOf(event.target as Element) };
      }}
      onPointerUpCapture={onPointerUp}
    >
      {edge(opposite(orientation))}
      <div className="boards">
        {boards}
        {promotion && <PromotionPicker rules={rules} promotion={promotion} />}
      </div>
      {edge(orientation)}
    </section>
  );

  const figure = (level: ChessboardProps, index: number): ReactElement => (
    <figure key={grid.prefixes[index]}>
      {surface(level, index, CHESSBOARD)}
      <figcaption>Level {grid.prefixes[index]}</figcaption>
    </figure>
  );

  const inHand = held && 'from' in held ? rules.pieceAt(position, held.from) : null;
  return (
    <Carried value={inHand && { rules, ...inHand }}>
      {/* A piece can be dragged from a pocket only within the board's own surface. */}
      {levels.length === 1 ? surface(binding.board, 0, stage(CHESSBOARD)) : stage(levels.map(figure))}
    </Carried>
  );
}
