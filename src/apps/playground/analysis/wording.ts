import { nagSymbol, type PgnGame } from 'tabiya/pgn';
import { printResult } from '../board/speech.js';

type Tagged = Pick<PgnGame, 'tags'>;

/** A tag's value, unless it is one of PGN's ways to say that it is unknown. */
export const knownTag = ({ tags }: Tagged, name: string): string =>
  /^[?*.\s-]*$/.test(tags[name] ?? '') ? '' : (tags[name] ?? '');

export function gameTitle(game: Tagged): string {
  const [white, black] = [knownTag(game, 'White'), knownTag(game, 'Black')];
  return white || black ? `${white || 'White'} – ${black || 'Black'}` : knownTag(game, 'Event');
}

/** When and where a game was played. The date comes first, since an event's name can fill the line. */
export const gameDetails = (game: Tagged): string[] =>
  [knownTag(game, 'Date').replace(/\.\?\?/g, ''), knownTag(game, 'Event')].filter(
    (detail) => detail !== '' && detail !== gameTitle(game),
  );

export const RESULTS = ['*', '1-0', '0-1', '1/2-1/2'];

export const resultOf = ({ tags }: Tagged): string => RESULTS.find((result) => result === tags.Result) ?? '*';

export const resultTitle = (result: string): string => (result === '*' ? 'No result' : printResult(result));

export const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

/** A title as the name of a file. */
export const fileStem = (title: string): string => title.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80) || 'analysis';

/** Many systems have no font with ⩲ and ⩱. */
const PLAIN_GLYPHS: Readonly<Record<number, string>> = { 14: '+=', 15: '=+' };

export const glyphOf = (nag: number): string => PLAIN_GLYPHS[nag] ?? nagSymbol(nag);

/** `!` and `?` belong to the move. Other glyphs judge the position. */
export const isVerdict = (nag: number): boolean => nag >= 1 && nag <= 6;

/** How many plies were played before a game's first. */
export const pliesBefore = ({ fullmoves, turn }: NonNullable<PgnGame['start']>): number =>
  (fullmoves - 1) * 2 + (turn === 'black' ? 1 : 0);

/** `12.` or `12…`, for a ply counted from White's first move, which is 0. */
export const moveNumber = (ply: number): string => `${Math.floor(ply / 2) + 1}${ply % 2 === 0 ? '.' : '…'}`;
