import { mainline, parsePgn, streamPgn, toPgn } from 'tabiya/pgn';
import { expect } from 'vitest';

/** The one game in a text, which must have no problems. */
export const only = (text, options) => {
  const games = parsePgn(text, options);
  expect(games.map(({ problems }) => problems)).toEqual([[]]);
  return games[0];
};

export const sans = (game) =>
  mainline(game)
    .map(({ san }) => san)
    .join(' ');

/** A game's moves on one line. */
export const movetext = (game) => toPgn(game, { tags: false }).replaceAll('\n', ' ').trim();

export const streamed = async (text, chunkSize, options) => {
  const chunks = Array.from({ length: Math.ceil(text.length / chunkSize) }, (_, index) =>
    text.slice(index * chunkSize, (index + 1) * chunkSize),
  );
  const games = [];
  for await (const game of streamPgn(chunks, options)) games.push(game);
  return games;
};

/** To follow a faulty game, which must not spoil it. */
export const NEXT_GAME = '\n\n[Event "Next"]\n\n1. d4 {fine} 1-0\n';

export const expectNextGame = (games) => {
  expect(games).toHaveLength(2);
  expect(games[1]).toEqual(only(NEXT_GAME));
};
