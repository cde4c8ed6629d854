import { useMemo, useState } from 'react';
import type { Either } from '#either';
import { checkOptionNames } from '../../../core/input/options.js';
import { checkRules, type Rules } from '../../../core/rules/rules.js';
import { standard } from '../../../core/rules/standard.js';
import { type FenError, type PositionError, unwrap } from '../../../core/values/errors.js';
import type { Wing } from '../../../core/values/move.js';
import type { Color, Piece, Position, Setup, Standard, Variant } from '../../../core/values/position.js';
import { type ChessboardProps, chessboardProps, levelsOf } from '../chessboard-props.js';
import type { Marks } from '../marks.js';
import type { BoardBinding } from '../use-board.js';
import type { MoveEntry } from '../use-move-entry.js';
import { type Editing, EMPTY_HANDED, edited, pressed, released, type Tool, undone } from './editing.js';
import { castlingRights, enPassantSquares, wingLetter } from './rights.js';

/** All but `orientation` are read on the first render only, like `useState`'s argument. */
export interface UseEditorOptions<V extends Variant = Standard> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** The board to start from, legal or not. Default: the variant's starting position. */
  readonly fen?: string | undefined;
  /** The side at the bottom. Default: white. */
  readonly orientation?: Color | undefined;
}

/** A piece beside the board, of which there are as many as are wanted. */
export interface Spare<V extends Variant = Standard> extends Piece<V> {
  /** For react-chessboard's `SparePiece`, such as `wN`. */
  readonly pieceType: string;
  /** Such as `white knight`. */
  readonly name: string;
  /** Whether a click on a square puts it there. */
  readonly isChosen: boolean;
  readonly choose: () => void;
}

export interface CastlingSwitch {
  readonly color: Color;
  readonly wing: Wing;
  /** Whether the king and a rook stand where they need to. If not, it is off. */
  readonly isPossible: boolean;
  readonly isOn: boolean;
  readonly toggle: () => void;
}

export interface EditorBinding<V extends Variant = Standard> extends BoardBinding<V> {
  readonly rules: Rules<V>;
  /** The board as it stands, with only the rights that its pieces bear out. */
  readonly setup: Setup<V>;
  readonly fen: string;
  /** The same as a legal position, or null while `error` says why it is none. */
  readonly position: Position<V> | null;
  readonly error: PositionError | null;
  readonly spares: readonly Spare<V>[];
  readonly tool: Tool<V>;
  readonly setTool: (tool: Tool<V>) => void;
  readonly castling: readonly CastlingSwitch[];
  /** What `enPassant` can be set to. */
  readonly enPassantSquares: readonly V['square'][];
  /** Changes the fields that it names, such as `turn`, `enPassant`, or the pockets in `extra`. */
  readonly set: (fields: Partial<Omit<Setup<V>, 'variant' | 'unchecked'>>) => void;
  /** Replaces the whole board. Text that is no FEN is refused, and changes nothing. */
  readonly setFen: (fen: string) => Either<FenError, Setup<V>>;
  readonly clear: () => void;
  /** Sets up the variant's starting position. */
  readonly reset: () => void;
  readonly undo: () => void;
  readonly canUndo: boolean;
}

const startOf = <V extends Variant>({ initialPosition }: Rules<V>): Setup<V> => ({
  ...initialPosition,
  unchecked: true,
});

/** What a setup comes to, once the rights that its pieces do not bear out are left aside. */
function judge<V extends Variant>(rules: Rules<V>, asked: Setup<V>) {
  const rights = castlingRights(rules, asked);
  const castling = rights.map(({ letter }) => letter ?? '').join('');
  const squares = enPassantSquares(rules, { ...asked, castling });
  const setup = { ...asked, castling, enPassant: squares.find((square) => square === asked.enPassant) ?? null };
  const checked = rules.toPosition(setup);
  return {
    rights,
    placement: levelsOf(rules, setup.board),
    setup,
    fen: rules.toFen(setup),
    position: checked._tag === 'Right' ? checked.right : null,
    error: checked._tag === 'Left' ? checked.left : null,
    enPassantSquares: squares,
  };
}

/**
 * A board on which to set up a position of any variant, with spare pieces, the turn and the rights to castle. It throws
 * if `fen` is no FEN.
 *
 * @example const { board, spares, position, error } = useEditor({ fen: '4k3/8/8/8/8/8/8/4K3' });
 */
export function useEditor<V extends Variant = Standard>(options: UseEditorOptions<V> = {}): EditorBinding<V> {
  checkOptionNames(options, ['rules', 'fen', 'orientation']);
  const [rules] = useState(options.rules ?? (standard as unknown as Rules<V>));
  const [editing, update] = useState((): Editing<V> => {
    checkRules(rules);
    const setup = options.fen === undefined ? startOf(rules) : unwrap(rules.parseSetup(options.fen));
    return { setup, past: [], tool: 'move', ...EMPTY_HANDED };
  });
  const { held, tool } = editing;
  const { rights, placement, ...judged } = useMemo(() => judge(rules, editing.setup), [rules, editing.setup]);

  const [{ change, noteDrag, handlers, actions }] = useState(() => {
    const edit = (next: (setup: Setup<V>) => Setup<V>): void => update((now) => edited(now, next(now.setup)));
    return {
      change: edit,
      noteDrag: (): void => update((now) => (now.earlier ? { ...now, earlier: null } : now)),
      handlers: {
        hold: (grip) => update((now) => ({ ...now, held: grip, earlier: now.held })),
        release: (grip, to) => {
          update((now) => released(rules, now, grip, to));
          return !('from' in grip) || grip.from !== to;
        },
        press: (square) => update((now) => pressed(rules, now, square)),
        cancel: () => update((now) => ({ ...now, ...EMPTY_HANDED, tool: 'move' })),
      } satisfies Partial<MoveEntry<V>>,
      actions: {
        setTool: (chosen) => update((now) => ({ ...now, ...EMPTY_HANDED, tool: chosen })),
        set: (fields) => edit((setup) => ({ ...setup, ...fields })),
        setFen: (fen) => {
          const parsed = rules.parseSetup(fen);
          if (parsed._tag === 'Right') edit(() => parsed.right);
          return parsed;
        },
        clear: () => edit(({ turn }) => ({ ...rules.emptySetup, turn })),
        reset: () => edit(() => startOf(rules)),
        undo: () => update(undone),
      } satisfies Partial<EditorBinding<V>>,
    };
  });

  const spares = (['white', 'black'] as const).flatMap((color) =>
    Object.entries(rules.definition.pieces).map(([kind, { name }]) => ({
      color,
      kind,
      pieceType: color.charAt(0) + kind.toUpperCase(),
      name: `${color} ${name}`,
      isChosen: typeof tool === 'object' && tool.color === color && tool.kind === kind,
      choose: () => actions.setTool({ color, kind }),
    })),
  );
  const castling = rights.map(({ letter, ...right }) => ({
    ...right,
    isOn: letter !== undefined,
    toggle: (): void => {
      const others = rights.map((other) => (other.letter === letter ? '' : (other.letter ?? ''))).join('');
      if (right.isPossible) change((setup) => ({ ...setup, castling: letter ? others : others + wingLetter(right) }));
    },
  }));

  const marks: Marks<V> = {};
  if (held && 'from' in held) marks[held.from] = ['held'];
  const entry = { ...handlers, held, targets: [], premove: null };
  const view = { rules, orientation: options.orientation ?? 'white', marks, entry, mayHold: () => true, noteDrag };
  const levels = placement.map((level) => chessboardProps(level, view));
  const binding = { board: levels[0] as ChessboardProps, levels, promotion: null, marks, entry };
  return { ...binding, ...judged, ...actions, rules, spares, tool, castling, canUndo: editing.past.length > 0 };
}
