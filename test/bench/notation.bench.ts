import { parseEpd, parseSan, toEpd, toFen, toSan, unwrap } from 'tabiya';
import { analysisStep, initialAnalysis } from 'tabiya/machines';
import { lastGameBreak, mainline, parsePgn, toPgn, walk } from 'tabiya/pgn';
import { readCorpus } from '../support/corpus.js';
import { repertoire } from '../support/pgn-trees.js';
import { formatTime, isWanted, printHeader, printRow } from './harness.js';
import { sample, timeOf } from './timing.js';

// Calls that no peer has, each on an input of the usual size and on one ten times as large.

const twic = readCorpus('pgn/collections/twic-01-232games.pgn');
const games = parsePgn(twic);
const german = games.map((game) => toPgn(game, { language: 'de' })).join('\n');
const plies = mainline(games[0]);
const suite = readCorpus('epd/wacnew.epd').trim().split('\n');
const epds = suite.map((line) => unwrap(parseEpd(line)));
const language = { language: 'de' } as const;
const moves = plies.slice(1).map(({ move }, ply) => {
  const { position } = plies[ply];
  return { position, move, san: unwrap(toSan(position, move, language)) };
});

const repeated = (items, times) => Array(times).fill(items).flat();
const reading = (text, options) => (times) => {
  const file = `${text}\n`.repeat(times);
  return () => parsePgn(file, options);
};
const each = (items, call) => (times) => {
  const all = repeated(items, times);
  return () => all.map(call);
};
const merging = (textOf) => (times) => {
  const chapters = parsePgn(Array.from({ length: 400 * times }, (_, index) => textOf(index)).join('\n'));
  const all = [...chapters, ...games];
  return () => unwrap(analysisStep(initialAnalysis, { type: 'analysis/merge', games: all }));
};
const startOf = (index) => toFen(mainline(games[index % games.length]).at(-1)?.position ?? games[0].start);

const rows = {
  'parsePgn, 232 games, where one player': reading(twic, { where: ({ White }) => White === games[0].tags.White }),
  'parsePgn, 232 games, tags and text': reading(twic, { tagsOnly: true, withText: true }),
  'parsePgn, 232 games, by position': reading(twic, { position: plies[9].position }),
  'parsePgn, 232 games, by material': reading(twic, { material: 'KRPkr' }),
  'parsePgn, 232 games, in German': reading(german, language),
  'parsePgn, 232 games, in German unasked': reading(german, {}),
  'toPgn, 232 games, in German': each(games, (game) => toPgn(game, language)),
  'lastGameBreak, 232 games': (times) => {
    const file = twic.repeat(times);
    return () => lastGameBreak(file);
  },
  'parseSan, one game in German': each(moves, ({ position, san }) => parseSan(position, san, language)),
  'toSan, one game in German': each(moves, ({ position, move }) => toSan(position, move, language)),
  'parseEpd, 300 lines': each(suite, (line) => parseEpd(line)),
  'toEpd, 300 lines': each(epds, ({ position, operations }) => toEpd(position, operations)),
  'walk, 5,000 nodes': (times) => {
    const tree = repertoire(5000 * times);
    return () => [...walk(tree)];
  },
  'merge, 232 games and 400 with notes': merging((index) => `e4 {Game ${index} [%source ${index}]} *`),
  'merge, 232 games and 400 from a FEN': merging((index) => `[FEN "${startOf(index)}"] {Chapter ${index}} *`),
};

printHeader('Call', 'Usual size', 'Ten times that');
for (const [name, prepare] of Object.entries(rows).filter(([name]) => isWanted(name))) {
  const calls = [1, 10].map(prepare);
  sample(calls[0], 150);
  printRow(name, ...calls.map((call) => formatTime(timeOf(call, 8))));
}
