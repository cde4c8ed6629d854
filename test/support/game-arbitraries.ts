import fc from 'fast-check';
import { unwrap } from 'tabiya';

const color = fc.constantFrom('white', 'black');

const timeControl = fc.constantFrom(
  null,
  '3',
  '60+2',
  '2/10+1:3/5:20',
  '2/8',
  { seconds: 20, delay: 2 },
  { seconds: 20, bronstein: 2 },
  { white: '5', black: '600+5' },
);

/** Options for `newGame`, from the variant's own start or from one of `fens`. */
export const gameOptions = (fens = []) =>
  fc.record({
    fen: fc.constantFrom(undefined, ...fens),
    timeControl,
    policy: fc.constantFrom('online', 'fide'),
    autoQueen: fc.boolean(),
    waitForPlayers: fc.constantFrom(false, false, false, true),
  });

// A plan names a move by its place in the move list, so every part of a plan is a plan, and failures shrink well.
const moveIntent = fc.record({
  type: fc.constant('move'),
  pick: fc.nat(255),
  // Going back where it came from is what makes positions repeat.
  retreats: fc.boolean(),
  claimDraw: fc.constantFrom(false, false, true),
});

const sent = (...types) => fc.record({ type: fc.constantFrom(...types), by: color });
const unsent = (...types) => fc.record({ type: fc.constantFrom(...types) });

const anyIntent = fc.oneof(
  { weight: 60, arbitrary: moveIntent },
  { weight: 16, arbitrary: unsent('undo', 'undo', 'redo', 'redo', 'start', 'tick', 'join', 'join') },
  { weight: 8, arbitrary: sent('offerDraw', 'acceptDraw', 'declineDraw', 'claimDraw', 'join') },
  { weight: 10, arbitrary: sent('requestTakeback', 'acceptTakeback', 'declineTakeback') },
  { weight: 3, arbitrary: fc.record({ type: fc.constant('move'), move: fc.string({ maxLength: 5 }), by: color }) },
  { weight: 1, arbitrary: sent('resign', 'forfeit', 'abort') },
);

const pause = fc.oneof(
  { weight: 30, arbitrary: fc.nat(1500) },
  { weight: 1, arbitrary: fc.integer({ min: -2000, max: 30_000 }) },
);

const pickMove = (rules, game, { pick, retreats }) => {
  const moves = rules.legalMoves(game.position);
  const last = game.history.at(-2)?.move;
  const back = retreats && last && moves.find(({ from, to }) => from === last.to && to === last.from);
  return back || (moves[pick % moves.length] ?? 'e4');
};

const unfold = (kit, options, plan) => {
  const first = unwrap(kit.newGame(options));
  const events = [];
  let [game, at] = [first, 1_000_000];
  for (const [intent, wait] of plan) {
    at += wait;
    const event =
      'pick' in intent
        ? { type: 'move', move: pickMove(kit.rules, game, intent), claimDraw: intent.claimDraw, at }
        : { ...intent, at };
    events.push(event);
    game = kit.gameReducer(game, event);
  }
  return { first, events, last: game };
};

const scenario = (kit, options, intent, maxLength) =>
  fc
    .tuple(options, fc.array(fc.tuple(intent, pause), { maxLength, size: 'max' }))
    .map(([chosen, plan]) => unfold(kit, chosen, plan));

/** `{ first, events, last }`: a new game, any events (some of them refused), and the game they lead to. */
export const eventScenario = (kit, { fens = [], maxEvents = 50 } = {}) =>
  scenario(kit, gameOptions(fens), anyIntent, maxEvents);

/** The same, where every event is a legal move until the game ends. */
export const moveScenario = (kit, { fens = [], maxEvents = 80 } = {}) =>
  scenario(
    kit,
    gameOptions(fens).map((options) => ({ ...options, waitForPlayers: false })),
    moveIntent.map((intent) => ({ ...intent, claimDraw: false })),
    maxEvents,
  );
