export type { DiagramShape, Palette, PieceArt, SvgOptions } from './options.js';
export { toSvg } from './to-svg.js';
