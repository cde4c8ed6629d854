import type { Rules } from '../rules/rules.js';
import { FRAME, type Layout, type Level, MARGIN, SQUARE } from './layout.js';
import { element, label } from './markup.js';
import type { Palette } from './options.js';

const COORDINATE_SIZE = 34;
const LEVEL_SIZE = 54;

/** A square's name is its level, if the board has levels, then its file and its rank. */
function partsOf(square: string): { level: string; file: string; rank: string } {
  const [, level = '', file = '', rank = ''] = /^([A-Z]?)(\D)(\d+)$/.exec(square)!;
  return { level, file, rank };
}

/** The dark squares are one path over the light ones, so that no seams show between them at any size. */
function drawSquares(rules: Rules, { corners }: Layout, level: Level, palette: Palette): string {
  const { x, y, width, height, squares } = level;
  let dark = '';
  for (const square of squares) {
    if (rules.squareColor(square) === 'light') continue;
    const corner = corners.get(square)!;
    dark += `M${corner.x} ${corner.y}h${SQUARE}v${SQUARE}h-${SQUARE}z`;
  }
  const frame = { x: x - FRAME / 2, y: y - FRAME / 2, width: width + FRAME, height: height + FRAME };
  return (
    element('rect', { ...frame, fill: palette.light, stroke: palette.text, 'stroke-width': FRAME }) +
    element('path', { d: dark, fill: palette.dark })
  );
}

function drawCoordinates({ files }: Layout, { x, y, height, squares }: Level): string {
  const beside = (MARGIN + FRAME) / 2;
  const middleOf = (index: number): number => (index + 0.5) * SQUARE;
  const firstRow = squares.slice(0, files);
  const firstColumn = squares.filter((_, index) => index % files === 0);
  return [
    ...firstRow.map((name, at) =>
      label(partsOf(name).file, x + middleOf(at), y + height + beside - FRAME / 2, COORDINATE_SIZE),
    ),
    ...firstColumn.map((name, at) => label(partsOf(name).rank, x - beside, y + middleOf(at), COORDINATE_SIZE)),
  ].join('');
}

function drawLevelName({ x, y, width, squares }: Level): string {
  const { level } = partsOf(squares[0]!);
  return level && label(level, x + width / 2, y - LEVEL_SIZE * 0.65, LEVEL_SIZE, { 'font-weight': 'bold' });
}

/** The empty board, with its coordinates and the names of its levels. */
export const drawBoard = (rules: Rules, layout: Layout, palette: Palette, coordinates: boolean): string =>
  layout.levels
    .map(
      (level) =>
        drawSquares(rules, layout, level, palette) +
        drawLevelName(level) +
        (coordinates ? drawCoordinates(layout, level) : ''),
    )
    .join('');
