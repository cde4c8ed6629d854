import type { Rules } from '../rules/rules.js';
import type { Piece, Variant } from '../values/position.js';
import { type Drawing, drawings, token } from './drawings.js';
import { type Point, SQUARE } from './layout.js';
import { element, label, legalXml, rounded } from './markup.js';
import type { Palette, PieceArt } from './options.js';

const OUTLINE = 3.2;
const DETAIL = 2.6;
const LETTER = { x: SQUARE / 2, y: 43, size: 38 };

/** Draws a piece with its top left corner at a point. */
export type PiecePainter = (piece: Piece<Variant>, at: Point, scale?: number) => string;

const paint = (drawing: Drawing, contrast: string): string =>
  drawing
    .map(
      ({ body, lines, marks, transform }) =>
        (body ? element('path', { d: body, transform }) : '') +
        (lines
          ? element('path', { d: lines, transform, fill: 'none', stroke: contrast, 'stroke-width': DETAIL })
          : '') +
        (marks ? element('path', { d: marks, transform, fill: contrast, stroke: 'none' }) : ''),
    )
    .join('');

/** As an image, a user's picture can run no script, load nothing and share no id or style with the page. */
const embed = (picture: string): string =>
  element('image', {
    width: SQUARE,
    height: SQUARE,
    href: `data:image/svg+xml,${encodeURIComponent(legalXml(picture))}`,
  });

const own = <A>(table: Readonly<Record<string, A>>, name: string): A | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

/** A piece gets the user's art for its name, or else ours, or else its letter. */
export function piecePainter(rules: Rules, palette: Palette, art: Readonly<Record<string, PieceArt>>): PiecePainter {
  const ours = drawings();
  const { whitePiece, blackPiece } = palette;

  const pictureOf = ({ color, kind }: Piece<Variant>): string => {
    const { name } = rules.definition.pieces[kind]!;
    const given = own(art, name);
    if (given) return embed(given[color]);
    const [fill, contrast] = color === 'white' ? [whitePiece, blackPiece] : [blackPiece, whitePiece];
    const drawing = own(ours, name);
    const lettering = { fill: contrast, stroke: 'none', 'font-weight': 'bold' };
    const letter = drawing ? '' : label(kind.toUpperCase(), LETTER.x, LETTER.y, LETTER.size, lettering);
    return element(
      'g',
      { fill, stroke: blackPiece, 'stroke-width': OUTLINE },
      paint(drawing ?? token, contrast) + letter,
    );
  };

  const pictures = new Map<string, string>();
  return (piece, { x, y }, scale = 1) => {
    const key = piece.color + piece.kind;
    if (!pictures.has(key)) pictures.set(key, pictureOf(piece));
    const transform = `translate(${rounded(x)} ${rounded(y)})${scale === 1 ? '' : ` scale(${rounded(scale)})`}`;
    return element('g', { transform }, pictures.get(key));
  };
}
