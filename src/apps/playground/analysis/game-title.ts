import type { PgnGame } from 'tabiya/pgn';

/** A tag's value, unless it is one of PGN's ways to say that it is unknown. */
export const knownTag = ({ tags }: PgnGame, name: string): string =>
  /^[?*.\s-]*$/.test(tags[name] ?? '') ? '' : (tags[name] ?? '');

export function gameTitle(game: PgnGame): string {
  const [white, black] = [knownTag(game, 'White'), knownTag(game, 'Black')];
  return white || black ? `${white || 'White'} – ${black || 'Black'}` : knownTag(game, 'Event');
}

export const gameDetails = (game: PgnGame): string[] =>
  [knownTag(game, 'Event'), knownTag(game, 'Date').replace(/\.\?\?/g, ''), knownTag(game, 'Result')].filter(
    (detail) => detail !== '' && detail !== gameTitle(game),
  );
