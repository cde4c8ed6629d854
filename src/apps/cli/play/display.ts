import {
  type Color,
  describeEnding,
  type Game,
  initialPosition,
  isOver,
  type Ply,
  type Rules,
  type SanOptions,
  timeLeft,
  toSan,
  unwrap,
  type Variant,
} from 'tabiya';
import { spell } from '../notation.js';

/** The rules of a game, and how its moves are written. */
export interface View extends SanOptions {
  readonly rules: Rules;
}

/** An example of a move that the user can type. */
export const knightMove = ({ language }: View): string => unwrap(toSan(initialPosition, 'Nf3', { language }));

const NAMES: Readonly<Record<Color, string>> = { white: 'White', black: 'Black' };

/** Rounded up, so that a clock shows 0:00 only once its flag has fallen. */
const formatTime = (milliseconds: number): string => {
  const seconds = Math.ceil(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (count: number): string => String(count).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
};

const clocks = (game: Game<Variant>, at: number): string =>
  (['white', 'black'] as const)
    .map((color) => `${NAMES[color]} ${formatTime(timeLeft(game, color, at) ?? 0)}`)
    .join('   ');

/** A ply of the history, with its move written for the user. */
const shown = ({ start, history }: Game<Variant>, ply: Ply<Variant>, index: number, view: View): Ply<Variant> => ({
  ...ply,
  san: spell(view.rules, history[index - 1]?.position ?? start, ply.san, view),
});

const numbered = ({ san, color, position }: Ply<Variant>): string =>
  color === 'white' ? `${position.fullmoves}. ${san}` : `${position.fullmoves - 1}... ${san}`;

const standing = (game: Game<Variant>): string => {
  if (isOver(game)) return `${describeEnding(game)} (${game.result})`;
  const toMove = `${NAMES[game.position.turn]} to move${game.status === 'check' ? ', in check' : ''}`;
  return game.drawOffer ? `${toMove}. ${NAMES[game.drawOffer]} offers a draw` : toMove;
};

export const formatHistory = (game: Game<Variant>, view: View): string =>
  game.history
    .map((ply, index) => shown(game, ply, index, view))
    .map((ply, index) => (ply.color === 'white' || index === 0 ? numbered(ply) : ply.san))
    .join(' ');

/** The board, the last move, the clocks, and whose turn it is or how the game ended. */
export const formatGame = (view: View, game: Game<Variant>, orientation: Color, at: number): string => {
  const { rules } = view;
  const last = game.history.at(-1);
  return [
    '',
    rules.toAscii(game.position, { orientation }).trimEnd(),
    '',
    // Pockets and check counts are not on the board, but they are in the FEN.
    ...(game.position.extra ? [rules.toFen(game.position)] : []),
    ...(last ? [`Last move: ${numbered(shown(game, last, game.history.length - 1, view))}`] : []),
    ...(game.clock ? [clocks(game, at)] : []),
    standing(game),
  ].join('\n');
};
