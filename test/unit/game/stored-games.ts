import { gameOf, SHUFFLE } from '../../support/games.js';

/** The games that the files in fixtures/ hold. Those files are never rewritten: a new format adds new ones. */
export const storedGames = {
  // Every optional part of the format at once.
  'in-play': gameOf(
    {
      fen: 'r3k3/1P1p4/8/4P3/8/8/8/4K2R w Kq - 3 20',
      timeControl: { white: '2/60+1:30', black: { seconds: 90, delay: 2 } },
      players: { white: 'Věra "V"', black: { name: 'Sonja', rating: 2100 } },
      policy: 'fide',
      autoQueen: false,
    },
    { type: 'start', at: 1000 },
    'O-O@2000 d5@7000 exd6@8000 Kd7@9000 bxa8=N@9500',
    { type: 'undo', at: 10_000 },
    { type: 'offerDraw', by: 'black', at: 11_000 },
    { type: 'requestTakeback', by: 'white', at: 12_000 },
  ),
  repetition: gameOf({}, SHUFFLE, SHUFFLE),
  timeout: gameOf({ timeControl: '60+1' }, 'e4@0 e5@3000', { type: 'tick', at: 63_000 }),
  waiting: gameOf({ waitForPlayers: true, players: { black: 'Sonja' } }),
};
