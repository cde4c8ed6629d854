const { isDeepStrictEqual } = require('node:util');

const load = async (how) => {
  const names = ['', '/variants', '/machines', '/engine', '/pgn', '/players'];
  return Object.assign({}, ...(await Promise.all(names.map((name) => how(`tabiya${name}`)))));
};

/** The engine plays itself for a few moves, and the game goes through PGN. */
function selfPlay({ createGameKit, search, fromGame, toPgn, parsePgn }, rules) {
  const { gameReducer, initialGame } = createGameKit(rules);
  const searches = [];
  let game = initialGame;
  while (searches.length < 4) {
    const { move, score, nodes } = search(game, { rules, depth: 3 });
    searches.push({ score, nodes });
    game = gameReducer(game, { type: 'move', move });
  }
  return { searches, game, pgn: parsePgn(toPgn(fromGame(game, { rules })), { variants: [rules] }) };
}

function humanMove({ createMatchMachine }, human) {
  const match = require('xstate')
    .createActor(createMatchMachine({ white: human, black: human }))
    .start();
  match.send({ type: 'move', move: 'e4' });
  return match.getSnapshot().context.game.history;
}

// Prints each use of one copy's functions that goes otherwise with the other copy's values.
Promise.all([load(require), load((name) => import(name))]).then(([own, other]) => {
  const { defineVariant, unwrap } = own;
  const uses = {
    ...Object.fromEntries(
      own.allVariants.map(({ name }, index) => [name, ({ allVariants }) => selfPlay(own, allVariants[index])]),
    ),
    humanPlayer: ({ humanPlayer }) => humanMove(own, humanPlayer),
    defineVariant: ({ gardner }) => selfPlay(own, unwrap(defineVariant({ ...gardner.definition, name: 'mine' }))),
  };
  const differing = Object.keys(uses).filter((name) => !isDeepStrictEqual(uses[name](own), uses[name](other)));
  console.log(JSON.stringify({ copies: new Set([own.play, other.play]).size, differing }));
});
