import {
  createContext,
  memo,
  type ReactElement,
  type ReactNode,
  use,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { type ChessboardOptions, ChessboardProvider } from 'react-chessboard';
import type { Rules } from 'tabiya';
import type { ChessboardProps } from 'tabiya/react';
import { CarriedPiece, piecesOf } from './piece-art.js';
import { Square, type SquareProps } from './square.js';

/** The one kind of piece that react-chessboard is told of. It looks like whatever it carries. */
const HANDLE = { pieceType: 'handle' };

const Squares = createContext<Readonly<Record<string, SquareProps>>>({});
const Contents = createContext<ReactNode>(null);

function SquareOutlet({ square, children }: { readonly square: string; readonly children: ReactNode }): ReactNode {
  const props = use(Squares)[square];
  return props && <Square {...props} handle={children} />;
}

const ContentsOutlet = (): ReactNode => use(Contents);

const SteadyProvider = memo(({ options }: { readonly options: ChessboardOptions }) => (
  <ChessboardProvider options={options}>
    <ContentsOutlet />
  </ChessboardProvider>
));

const LOOK: ChessboardOptions = {
  showAnimations: false,
  showNotation: false,
  dragActivationDistance: 4,
  dropSquareStyle: { boxShadow: 'inset 0 0 0 3px rgb(255 255 255 / 0.7)' },
  draggingPieceGhostStyle: { opacity: 0.3 },
  squareRenderer: ({ square, children }) => <SquareOutlet square={square}>{children}</SquareOutlet>,
};

const [LIGHT, DARK] = [{ backgroundColor: 'var(--light-square)' }, { backgroundColor: 'var(--dark-square)' }];

interface SurfaceProps {
  readonly rules: Rules;
  readonly id: string;
  /** One level of a binding. */
  readonly level: ChessboardProps;
  /** What each square shows, by its name within the level. */
  readonly squares: Readonly<Record<string, SquareProps>>;
  readonly isTopLeftDark: boolean;
  /** Whether the right button draws arrows, which last until the pieces move. */
  readonly allowDrawingArrows: boolean;
  /** A `<Chessboard />`, and any pockets whose pieces can be dragged onto it. */
  readonly children: ReactNode;
}

/**
 * react-chessboard, for its grid, its dragging and its arrows. Any change to its options renders every square and
 * piece, twice for a new position, which takes longer than a frame. So its options stay the same from move to move:
 * it has a handle on every square, and what the squares show goes round it, by context.
 */
export function Surface(props: SurfaceProps): ReactElement {
  const { rules, id, level, squares, isTopLeftDark, allowDrawingArrows, children } = props;
  const { boardOrientation, chessboardRows, chessboardColumns } = level;
  const latest = useRef(level);
  useLayoutEffect(() => {
    latest.current = level;
  });

  // It wipes the arrows that were drawn on it when it is handed a new position, so then it is handed one.
  const [drawnOver, setDrawnOver] = useState<ChessboardProps['position'] | null>(null);
  const mustWipe = drawnOver !== null && drawnOver !== level.position;
  const names = Object.keys(squares).join();
  const position = useMemo(() => Object.fromEntries(names.split(',').map((name) => [name, HANDLE])), [names, mustWipe]);

  const handlers = useMemo((): ChessboardOptions => {
    let dragged = HANDLE;
    return {
      onPieceDrag: ({ piece, square, isSparePiece }) => {
        dragged = (square && latest.current.position[square]) || piece;
        latest.current.onPieceDrag({ piece: dragged, square, isSparePiece });
      },
      onPieceDrop: (drop) => latest.current.onPieceDrop({ ...drop, piece: { ...drop.piece, ...dragged } }),
      onPieceDragCancel: () => latest.current.onPieceDragCancel(),
      onSquareClick: (click) => latest.current.onSquareClick(click),
      onMouseOutSquare: () => latest.current.onMouseOutSquare(),
      onSquareRightClick: () => latest.current.onSquareRightClick(),
      onArrowsChange: ({ arrows }) => setDrawnOver(arrows.length > 0 ? latest.current.position : null),
    };
  }, []);

  const arrows = JSON.stringify(level.arrows);
  const options = useMemo(
    (): ChessboardOptions => ({
      ...LOOK,
      ...handlers,
      ...{ id, position, boardOrientation, chessboardRows, chessboardColumns, allowDrawingArrows },
      pieces: { ...piecesOf(rules), [HANDLE.pieceType]: CarriedPiece },
      arrows: JSON.parse(arrows),
      lightSquareStyle: isTopLeftDark ? DARK : LIGHT,
      darkSquareStyle: isTopLeftDark ? LIGHT : DARK,
    }),
    [
      rules,
      id,
      handlers,
      position,
      arrows,
      boardOrientation,
      chessboardRows,
      chessboardColumns,
      isTopLeftDark,
      allowDrawingArrows,
    ],
  );

  return (
    <Squares value={squares}>
      <Contents value={children}>
        <SteadyProvider options={options} />
      </Contents>
    </Squares>
  );
}
