import {
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useMemo,
  useRef,
  useState,
} from 'react';
import { Chessboard, type ChessboardOptions, ChessboardProvider } from 'react-chessboard';
import { type Color, type Move, opposite, type Position, type Rules, type Variant } from 'tabiya';
import type { BoardBinding, ChessboardProps } from 'tabiya/react';
import { gridOf, neighbour } from './grid.js';
import { PieceArt, piecesOf } from './piece-art.js';
import { Pocket } from './pocket.js';
import { PromotionPicker } from './promotion-picker.js';
import { pieceName } from './speech.js';
import { Square, type SquareProps } from './square.js';
import { useSlide } from './use-slide.js';

export interface BoardProps {
  readonly rules: Rules;
  readonly position: Position<Variant>;
  readonly lastMove: Move<Variant> | null;
  /** From `useBoard`, `useGame` or `useAnalysis`. */
  readonly binding: BoardBinding<Variant>;
  /** What stands at each side's edge of the board. */
  readonly bar: (color: Color) => ReactNode;
  /** Takes over drags with the right button, which otherwise draw arrows that last until the next move. */
  readonly onDraw?: (from: string, to: string, event: PointerEvent) => void;
}

// react-chessboard's own animation shows the old position until it ends. Here a move is on the board at once.
const LOOK: ChessboardOptions = {
  showAnimations: false,
  showNotation: false,
  dragActivationDistance: 4,
  dropSquareStyle: { boxShadow: 'inset 0 0 0 3px rgb(255 255 255 / 0.7)' },
  draggingPieceGhostStyle: { opacity: 0.3 },
};

const [LIGHT, DARK] = [{ backgroundColor: 'var(--light-square)' }, { backgroundColor: 'var(--dark-square)' }];

/** react-chessboard makes the top left square light. Here a1 is dark on any board, and colours alternate up the levels. */
function shading(
  { boardOrientation, chessboardRows, chessboardColumns }: ChessboardProps,
  level: number,
): ChessboardOptions {
  const isSwapped = (level + (boardOrientation === 'white' ? chessboardRows : chessboardColumns)) % 2 === 1;
  return { lightSquareStyle: isSwapped ? DARK : LIGHT, darkSquareStyle: isSwapped ? LIGHT : DARK };
}

const nameOf = (element: Element | undefined): string | undefined =>
  element?.closest<HTMLElement>('.square')?.dataset.name;

const squareUnder = ({ clientX, clientY }: PointerEvent): string | undefined =>
  document.elementsFromPoint(clientX, clientY).map(nameOf).find(Boolean);

/** Any variant's board, for the pointer and the keyboard, with its pockets and its promotion picker. */
export function Board({ rules, position, lastMove, binding, bar, onDraw }: BoardProps): ReactElement {
  const { levels, marks, entry, promotion } = binding;
  const { boardOrientation: orientation, chessboardColumns: files, chessboardRows: ranks } = binding.board;
  const id = useId().replace(/\W/g, '');
  const grid = useMemo(() => gridOf(rules, orientation), [rules, orientation]);
  const pieces = useMemo(() => piecesOf(rules), [rules]);
  const [cursor, setCursor] = useState(() => grid.rows.at(-2)?.[files >> 1] ?? '');
  const [slide, setDroppedOn] = useSlide(rules, position, lastMove);
  const pointer = useRef<{ down?: string | undefined; up?: string | undefined }>({});

  const arrivalOn = (square: string): SquareProps['arrival'] => {
    if (slide?.to !== square || levels.length > 1) return null;
    const [from, to] = [grid.places.get(slide.from), grid.places.get(square)];
    return from && to ? { x: from.column - to.column, y: from.row - to.row } : null;
  };

  const optionsFor = (level: ChessboardProps, prefix: string): ChessboardOptions => ({
    ...level,
    ...LOOK,
    id: id + prefix,
    pieces,
    allowDrawingArrows: !onDraw,
    onPieceDrop: (drop) => {
      // Each level is a board of its own, to which another level is off the board.
      const { piece, sourceSquare, targetSquare } = drop;
      const elsewhere = prefix && targetSquare === null ? pointer.current.up : undefined;
      setDroppedOn(targetSquare);
      if (!elsewhere) return level.onPieceDrop(drop);
      const color = piece.pieceType.startsWith('w') ? 'white' : 'black';
      return entry.release({ color, from: prefix + sourceSquare }, elsewhere);
    },
    squareRenderer: ({ square, piece: drawn, children }) => {
      const name = prefix + square;
      const piece = rules.pieceAt(position, name);
      // react-chessboard takes in a new position one render late. Until then the square draws its own piece.
      const isBehind = drawn?.pieceType !== level.position[square]?.pieceType;
      const { row = 0, column = 0 } = grid.places.get(name) ?? {};
      return (
        <Square
          name={name}
          occupant={piece && `${piece.color} ${pieceName(rules, piece.kind)}`}
          marks={marks[name] ?? []}
          hasCursor={name === cursor}
          file={row === ranks - 1 ? square.charAt(0) : undefined}
          rank={column % files === 0 ? square.slice(1) : undefined}
          arrival={arrivalOn(name)}
          style={level.squareStyles[square]}
        >
          {isBehind ? piece && <PieceArt rules={rules} {...piece} /> : children}
        </Square>
      );
    },
  });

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

  const options = levels.map((level, index) => ({
    ...optionsFor(level, grid.prefixes[index] ?? ''),
    ...shading(level, index),
  }));
  const edge = (color: Color): ReactElement => (
    <div className="edge">
      {bar(color)}
      <Pocket rules={rules} position={position} color={color} entry={entry} />
    </div>
  );
  const stage = (boards: ReactNode): ReactElement => (
    <section
      className={levels.length > 1 ? 'stage has-levels' : 'stage'}
      aria-label="Board"
      style={{ '--shape': files / ranks } as CSSProperties}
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

  // A piece can be dragged from a pocket only under the board's own provider.
  return levels.length === 1 ? (
    <ChessboardProvider options={options[0] ?? {}}>
      {stage(
        <div className="board">
          <Chessboard />
        </div>,
      )}
    </ChessboardProvider>
  ) : (
    stage(
      options.map((level, index) => (
        <figure key={level.id}>
          <div className="board">
            <Chessboard options={level} />
          </div>
          <figcaption>Level {grid.prefixes[index]}</figcaption>
        </figure>
      )),
    )
  );
}
