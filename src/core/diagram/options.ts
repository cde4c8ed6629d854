import {
  aBoolean,
  aColor,
  anArray,
  anObject,
  aString,
  expectation,
  isFields,
  oneOf,
  orNull,
  readOption,
} from '../input/fields.js';
import { checkOptions, type OptionExpectations, orThrow } from '../input/options.js';
import { SHAPE_COLORS, type ShapeColor } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import type { Move } from '../values/move.js';
import type { Color, Standard, Variant } from '../values/position.js';
import { aPaint } from './markup.js';

/** A diagram's colours, as CSS writes them. The four shape colours are those of arrows and rings. */
export interface Palette extends Readonly<Record<ShapeColor, string>> {
  readonly light: string;
  readonly dark: string;
  /** The margin, which holds the coordinates and pockets. */
  readonly background: string;
  /** The coordinates, and the board's frame. */
  readonly text: string;
  readonly whitePiece: string;
  /** Also the outline of every piece. */
  readonly blackPiece: string;
  readonly lastMove: string;
  readonly check: string;
}

const DEFAULT_PALETTE: Palette = {
  light: '#f2e6cf',
  dark: '#bf9b74',
  background: '#fff',
  text: '#3a332c',
  whitePiece: '#fff',
  blackPiece: '#1b1917',
  lastMove: '#f0d020',
  check: '#e0201a',
  green: '#15781b',
  red: '#c62828',
  yellow: '#e68f00',
  blue: '#1550b8',
};

/** An arrow, or a ring if it starts where it ends. The shapes of a PGN node fit. */
export interface DiagramShape {
  readonly from: string;
  readonly to: string;
  /** Default: green. */
  readonly color?: ShapeColor | undefined;
}

/** A whole SVG document for each side's piece. */
export type PieceArt = Readonly<Record<Color, string>>;

export interface SvgOptions<V extends Variant = Standard> {
  /** Needed only for a variant of your own. */
  readonly rules?: Rules<V> | undefined;
  /** The side at the bottom. Default: white. */
  readonly orientation?: Color | undefined;
  /** Whether to name the files and ranks. Default: true. */
  readonly coordinates?: boolean | undefined;
  readonly lastMove?: Move<V> | null | undefined;
  /** The square to mark as in check, or false for none. Default: a position's king, if it is in check. */
  readonly check?: V['square'] | boolean | undefined;
  readonly shapes?: readonly DiagramShape[] | undefined;
  readonly colors?: { readonly [Part in keyof Palette]?: string | undefined } | undefined;
  /** The width in pixels. Default: 45 for each square. */
  readonly size?: number | undefined;
  /** What a screen reader calls the diagram. Default: the side to move. */
  readonly title?: string | undefined;
  /** Pictures to use for pieces, by the piece's name, such as `knight`. */
  readonly art?: Readonly<Record<string, PieceArt>> | undefined;
}

const LARGEST_SIZE = 100_000;

const expectations = (rules: Rules): OptionExpectations<SvgOptions> => ({
  rules: anObject,
  orientation: aColor,
  coordinates: aBoolean,
  lastMove: orNull(expectation("a move object, such as { from: 'e2', to: 'e4' }", isFields)),
  check: expectation('a square of this board, or false', (value) => aBoolean.holds(value) || rules.isSquare(value)),
  shapes: anArray,
  colors: anObject,
  size: expectation(
    `a number of pixels from 1 to ${LARGEST_SIZE}`,
    (value) => typeof value === 'number' && value >= 1 && value <= LARGEST_SIZE,
  ),
  title: aString,
  art: anObject,
});

/** A browser shows nothing for a picture without the namespace. */
const aPicture = /* @__PURE__ */ expectation(
  'an SVG document, with xmlns="http://www.w3.org/2000/svg"',
  (value) => typeof value === 'string' && value.includes('<svg') && value.includes('http://www.w3.org/2000/svg'),
);

/** Throws a `TypeError` for any option that could not be drawn as it was meant. */
export function checkSvgOptions(rules: Rules, options: SvgOptions<Variant>): void {
  checkOptions(options, expectations(rules));
  const { lastMove, shapes = [], colors = {}, art = {} } = options;
  const aSquare = expectation('a square of this board', rules.isSquare);
  if (lastMove) orThrow(readOption('lastMove.to', lastMove.to, aSquare));
  if (lastMove && !('drop' in lastMove)) orThrow(readOption('lastMove.from', lastMove.from, aSquare));

  const aShapeColor = oneOf(...Object.values(SHAPE_COLORS));
  for (const [index, shape] of shapes.entries()) {
    const { from, to, color = 'green' } = orThrow(readOption(`shapes.${index}`, shape, anObject));
    orThrow(readOption(`shapes.${index}.from`, from, aSquare));
    orThrow(readOption(`shapes.${index}.to`, to, aSquare));
    orThrow(readOption(`shapes.${index}.color`, color, aShapeColor));
  }
  checkOptions(colors, Object.fromEntries(Object.keys(DEFAULT_PALETTE).map((part) => [part, aPaint])));
  for (const [name, pictures] of Object.entries(art)) {
    // Art for pieces that this variant lacks may serve another, but a letter serves none.
    const meant = /^[a-z]$/i.test(name) && rules.definition.pieces[name.toLowerCase()]?.name;
    if (meant && meant !== name) throw new TypeError(`Art goes by a piece's name: write art.${meant}, not art.${name}`);
    for (const color of ['white', 'black'] as const)
      orThrow(readOption(`art.${name}.${color}`, pictures?.[color], aPicture));
  }
}

export const paletteOf = ({ colors = {} }: SvgOptions<Variant>): Palette => ({
  ...DEFAULT_PALETTE,
  ...Object.fromEntries(Object.entries(colors).filter(([, paint]) => paint !== undefined)),
});
