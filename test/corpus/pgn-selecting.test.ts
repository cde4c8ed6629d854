import { positionKey } from 'tabiya';
import { lastGameBreak, mainline, parsePgn } from 'tabiya/pgn';
import { expect, it } from 'vitest';
import { readCorpus } from '../support/corpus.js';

const text = readCorpus('pgn/collections/twic-01-232games.pgn');
const games = parsePgn(text, { withText: true });
const lines = games.map((game) => mainline(game).map(({ position }) => position));
const samples = lines.filter((_, index) => index % 12 === 0).map((line, index) => line[(index * index) % line.length]);

const piecesOf = ({ board }) => [...board.replaceAll('.', '')].sort().join('');
const found = (options) => parsePgn(text, { ...options, withText: true }).map(({ line }) => line);
const having = (test) => games.filter((_, index) => lines[index].some(test)).map(({ line }) => line);

it('finds by position and by material the games that a full replay finds', () => {
  for (const position of samples) {
    const [key, material] = [positionKey(position), piecesOf(position)];
    expect(found({ position })).toEqual(having((other) => positionKey(other) === key));
    expect(found({ material })).toEqual(having((other) => piecesOf(other) === material));
  }
});

it('gives texts that make up the file, and a break before its last game', () => {
  expect(
    games
      .map((game) => game.text)
      .join('')
      .replace(/\s/g, ''),
  ).toBe(text.replace(/\s/g, ''));
  expect(text.slice(lastGameBreak(text)).trim()).toBe(games.at(-1).text);
});
