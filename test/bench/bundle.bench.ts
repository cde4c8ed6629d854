import { budgets, bundle } from '../support/bundles.js';
import { root } from '../support/markdown.js';
import { isWanted, report } from './harness.js';

const rows = {
  'Bundle: parse a FEN, list moves, play, ask the status': {
    tabiya: budgets.rules.source,
    chessops: `export { Chess } from 'chessops/chess';
      export { parseFen } from 'chessops/fen';
      export { parseSan } from 'chessops/san';
      export { parseUci } from 'chessops/util';`,
    'chess.js': "export { Chess } from 'chess.js';",
  },
  'Bundle: a game by playMove': { tabiya: "export { newGame, playMove } from 'tabiya';" },
  'Bundle: gameReducer, with xstate and immer': { tabiya: budgets.reducer.source },
  'Bundle: read and write PGN': { tabiya: "export { mainline, parsePgn, toPgn } from 'tabiya/pgn';" },
};

for (const [name, sources] of Object.entries(rows).filter(([name]) => isWanted(name))) {
  const sizes = {};
  for (const [library, source] of Object.entries(sources)) sizes[library] = (await bundle(source, root)).bytes;
  report(name, sizes, (bytes) => `${(bytes / 1000).toFixed(2)} kB`);
}
