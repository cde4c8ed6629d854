import { checkRules, type Rules } from '../rules/rules.js';
import type { Diagram, Standard, Variant } from '../values/position.js';
import { allVariants, standard } from '../variants/index.js';
import { drawBoard } from './board.js';
import { defaultTitle, describe, type Emphasis } from './description.js';
import { type Layout, layOut, SQUARE } from './layout.js';
import { drawGlow, drawShape, drawTint } from './marks.js';
import { element, escaped } from './markup.js';
import { checkSvgOptions, paletteOf, type SvgOptions } from './options.js';
import { type PiecePainter, piecePainter } from './pieces.js';
import { drawTray, holdingsOf } from './trays.js';

const PIXELS_PER_SQUARE = 45;
const FONT = 'Helvetica, Arial, sans-serif';

/** A setup is shown as it stands, since what it has for kings may make no sense. */
function checkedKing(rules: Rules, diagram: Diagram<Variant>): string | null {
  if ('unchecked' in diagram || rules.checkers(diagram).length === 0) return null;
  return rules.findPieces(diagram, { color: diagram.turn, kind: 'k' })[0] ?? null;
}

function emphasisOf(rules: Rules, diagram: Diagram<Variant>, options: SvgOptions<Variant>): Emphasis {
  const { lastMove, check = true, shapes = [] } = options;
  return {
    moved: lastMove ? [...('drop' in lastMove ? [] : [lastMove.from]), lastMove.to] : [],
    check: check === true ? checkedKing(rules, diagram) : check || null,
    shapes,
  };
}

function drawPieces(rules: Rules, diagram: Diagram<Variant>, layout: Layout, paintPiece: PiecePainter): string {
  let markup = '';
  for (const row of rules.boardRows(diagram)) {
    for (const { square, piece } of row) if (piece) markup += paintPiece(piece, layout.corners.get(square)!);
  }
  for (const color of ['white', 'black'] as const) {
    const holdings = holdingsOf(diagram, color);
    if (holdings) markup += drawTray(layout.trays[color], color, holdings, paintPiece);
  }
  return markup;
}

/**
 * Draws a position or a setup of any variant as one SVG document. It has no ids, styles or links, so it can be saved as
 * a file or put straight into a page, any number of times.
 *
 * @example toSvg(position, { orientation: 'black', lastMove: { from: 'e2', to: 'e4' }, size: 320 })
 */
export function toSvg<V extends Variant = Standard>(diagram: Diagram<V>, options: SvgOptions<V> = {}): string {
  const rules: Rules = options?.rules ?? allVariants.find(({ name }) => name === diagram?.variant) ?? standard;
  checkRules(rules);
  // Writing a FEN checks every field, pockets too, and names the one at fault.
  rules.toFen(diagram);
  checkSvgOptions(rules, options);
  const { orientation = 'white', coordinates = true, art = {} } = options;
  const layout = layOut(rules, { orientation, coordinates, hasTrays: holdingsOf(diagram, 'white') !== null });
  const { width, height } = layout;
  const { size = Math.round((width * PIXELS_PER_SQUARE) / SQUARE) } = options;
  const title = options.title || defaultTitle(diagram);
  const palette = paletteOf(options);
  const emphasis = emphasisOf(rules, diagram, options);

  const picture =
    element('rect', { width, height, fill: palette.background }) +
    drawBoard(rules, layout, palette, coordinates) +
    emphasis.moved.map((square) => drawTint(layout, square, palette.lastMove)).join('') +
    (emphasis.check ? drawGlow(layout, emphasis.check, palette.check) : '') +
    drawPieces(rules, diagram, layout, piecePainter(rules, palette, art)) +
    emphasis.shapes.map((shape) => drawShape(layout, shape, palette)).join('');
  const pen = {
    fill: palette.text,
    'font-family': FONT,
    'text-anchor': 'middle',
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
    'aria-hidden': 'true',
  };
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${width} ${height}`,
      width: size,
      height: (size * height) / width,
      role: 'img',
      'aria-label': title,
    },
    element('title', {}, escaped(title)) +
      element('desc', {}, escaped(describe(rules, diagram, emphasis))) +
      element('g', pen, picture),
  );
}
