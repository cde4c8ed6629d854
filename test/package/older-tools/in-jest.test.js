const { createActor, waitFor } = require('xstate');
const entries = require('./required.js');

it('gives the same results as in Node', () => {
  expect(require('./tour.js')(entries)).toEqual(require('./tour.json'));
});

it("starts the engine's worker", async () => {
  const { createMatchMachine, enginePlayer, humanPlayer } = entries['tabiya/players'];
  const match = createActor(createMatchMachine({ white: enginePlayer({ depth: 1 }), black: humanPlayer })).start();
  const { context } = await waitFor(match, ({ context }) => Boolean(context.error || context.game.history.length));
  match.stop();
  expect([context.error, context.game.history.length]).toEqual([null, 1]);
}, 60_000);
