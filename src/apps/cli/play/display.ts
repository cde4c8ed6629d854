import { type Color, describeEnding, type Game, isOver, type Ply, type Rules, timeLeft, type Variant } from 'tabiya';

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

const numbered = ({ san, color, position }: Ply<Variant>): string =>
  color === 'white' ? `${position.fullmoves}. ${san}` : `${position.fullmoves - 1}... ${san}`;

const standing = (game: Game<Variant>): string => {
  if (isOver(game)) return `${describeEnding(game)} (${game.result})`;
  const toMove = `${NAMES[game.position.turn]} to move${game.status === 'check' ? ', in check' : ''}`;
  return game.drawOffer ? `${toMove}. ${NAMES[game.drawOffer]} offers a draw` : toMove;
};

export const formatHistory = ({ history }: Game<Variant>): string =>
  history.map((ply, index) => (ply.color === 'white' || index === 0 ? numbered(ply) : ply.san)).join(' ');

/** The board, the last move, the clocks, and whose turn it is or how the game ended. */
export const formatGame = (rules: Rules, game: Game<Variant>, orientation: Color, at: number): string => {
  const last = game.history.at(-1);
  return [
    '',
    rules.toAscii(game.position, { orientation }).trimEnd(),
    '',
    // Pockets and check counts are not on the board, but they are in the FEN.
    ...(game.position.extra ? [rules.toFen(game.position)] : []),
    ...(last ? [`Last move: ${numbered(last)}`] : []),
    ...(game.clock ? [clocks(game, at)] : []),
    standing(game),
  ].join('\n');
};
