import type { Color } from 'tabiya';
import type { PgnGame } from 'tabiya/pgn';
import type { Review } from 'tabiya/review';

const NAME_WIDTH = 24;
const HEADINGS = ['Accuracy', 'Average loss', 'Inaccuracies', 'Mistakes', 'Blunders'];

/** The widths are fixed, so that each game's rows can be printed as soon as it is done. */
const row = (game: string, side: string, name: string, figures: readonly string[]): string =>
  `${[
    game.padStart('Game'.length),
    side.padEnd('White'.length),
    name.padEnd(NAME_WIDTH),
    ...HEADINGS.map((heading, column) => (figures[column] ?? '').padStart(heading.length)),
  ].join('  ')}\n`;

export const TABLE_HEAD = row('Game', 'Side', 'Player', HEADINGS);

/** A name from a file must not steer the terminal. */
function printable(name: string): string {
  const letters = [...name.replace(/\p{Cc}/gu, ' ')];
  return (letters.length > NAME_WIDTH ? [...letters.slice(0, NAME_WIDTH - 1), '…'] : letters).join('');
}

/** A row for each player of a game. */
export function tableRows(number: number, { tags }: PgnGame, { accuracy, averageLoss, counts }: Review): string {
  const rowFor = (color: Color, side: string): string => {
    const { inaccuracy, mistake, blunder } = counts[color];
    return row(`${number}`, side, printable(tags[side] ?? '?'), [
      accuracy[color]?.toFixed(1) ?? '-',
      averageLoss[color]?.toFixed(0) ?? '-',
      ...[inaccuracy, mistake, blunder].map(String),
    ]);
  };
  return rowFor('white', 'White') + rowFor('black', 'Black');
}
