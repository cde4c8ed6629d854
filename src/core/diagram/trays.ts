import type { Color, Diagram, Variant } from '../values/position.js';
import type { Pockets } from '../variants/pockets.js';
import type { ThreeCheck } from '../variants/three-check.js';
import { type Box, SQUARE } from './layout.js';
import { label } from './markup.js';
import type { PiecePainter } from './pieces.js';

/** What a side has off the board. */
export interface Holdings {
  /** The kinds in its pocket, each with how many. */
  readonly pocket: readonly (readonly [kind: string, count: number])[];
  /** How many checks it has given, in a variant that counts them. */
  readonly checks: number | null;
}

/** Null in a variant that has neither pockets nor counted checks. */
export function holdingsOf({ extra }: Diagram<Variant>, color: Color): Holdings | null {
  const { pockets, checks } = (extra ?? {}) as Partial<Pockets & ThreeCheck['extra']>;
  const [pocket, given] = [pockets?.[color], checks?.[color]];
  if (!pocket && typeof given !== 'number') return null;
  return { pocket: Object.entries(pocket ?? {}).filter(([, count]) => count > 0), checks: given ?? null };
}

/** A place in the tray holds a piece and its count, and is measured against the piece. */
const PLACE_WIDTH = 1.45;
const COUNT = { x: 0.88, y: 0.73, size: 0.42 };
const CHECKS_SIZE = 38;

/** The pocket from the left, shrunk if it would not fit, and the checks at the right. */
export function drawTray(box: Box, color: Color, { pocket, checks }: Holdings, paintPiece: PiecePainter): string {
  const side = Math.min(box.height, box.width / (pocket.length * PLACE_WIDTH));
  const y = box.y + (box.height - side) / 2;
  const places = pocket.map(([kind, count], index) => {
    const x = box.x + index * side * PLACE_WIDTH;
    const piece = paintPiece({ color, kind }, { x, y }, side / SQUARE);
    if (count === 1) return piece;
    const style = { 'text-anchor': 'start', 'font-weight': 'bold' };
    return piece + label(`${count}`, x + side * COUNT.x, y + side * COUNT.y, side * COUNT.size, style);
  });
  if (checks === null) return places.join('');
  const [right, middle] = [box.x + box.width - CHECKS_SIZE / 4, box.y + box.height / 2];
  return places.join('') + label(`Checks given: ${checks}`, right, middle, CHECKS_SIZE, { 'text-anchor': 'end' });
}
