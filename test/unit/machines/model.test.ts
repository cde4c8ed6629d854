import { isOver, isPlaying, unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { parsePgn, toGame } from 'tabiya/pgn';
import { kingOfTheHill as rules } from 'tabiya/variants';
import { beforeAll, describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { adjacencyMapToArray, getAdjacencyMap, getShortestPaths, getStateNodes } from 'xstate/graph';

// King of the hill has every ending of standard chess and one of its own, so one machine reaches every state.
const { gameMachine, gameReducer, newGame } = createGameKit(rules);

const STARTS = [
  // One move from check, mate and stalemate; from the hill; and from the fiftieth move.
  { fen: '7k/5K2/8/8/8/8/2Q5/8 w - - 0 1', waitForPlayers: true },
  { fen: '7k/8/8/8/8/3K4/8/8 w - - 0 1' },
  { fen: '7k/8/8/8/8/8/R7/K7 w - - 99 90' },
  // The same endings, as answers to a check.
  { fen: 'r6k/6pp/8/3Q4/8/8/8/K7 w - - 0 1', waitForPlayers: true },
  { fen: '7k/5r2/8/8/8/1Q6/8/5K2 w - - 0 1' },
  { fen: '7k/8/8/8/8/r2K4/8/8 w - - 0 1' },
  { fen: '7k/8/8/8/8/8/8/K6r w - - 99 90' },
  // A draw to claim.
  { fen: '7k/8/8/8/8/8/R7/K7 w - - 100 90', policy: 'fide' },
  // Over before any move, so that there is nothing to undo.
  { fen: 'Q6k/6pp/8/8/8/8/8/K7 b - - 0 1' },
  { fen: '7k/5Q2/8/8/8/8/8/5K2 b - - 0 1' },
  { fen: '7k/8/8/8/3K4/8/8/8 b - - 0 1' },
];

const IN_TIME = 0;
const TOO_LATE = 60_000;

const isTicking = (game) => isPlaying(game) && game.clock.runningSince !== null;

const PLAIN_EVENTS = [
  ...['undo', 'redo', 'start', 'tick', 'join', 'abort'].map((type) => ({ type })),
  ...['offerDraw', 'claimDraw', 'requestTakeback', 'resign', 'forfeit'].map((type) => ({ type, by: 'white' })),
  ...['offerDraw', 'acceptDraw', 'declineDraw', 'acceptTakeback', 'declineTakeback'].map((type) => ({
    type,
    by: 'black',
  })),
  { type: 'move', move: 'Zz9' },
];

/** Every kind of event: in time, too late, and with a bad field. The first ply has a move for each status it can bring. */
function eventsAt({ context: game }) {
  const statusAfter = (move) => rules.status(unwrap(rules.play(game.position, move)));
  const moves = game.history.length > 0 ? [] : rules.legalMoves(game.position);
  const byStatus = new Map(moves.map((move) => [statusAfter(move), { type: 'move', move }]));
  const times = isTicking(game) && !game.drawOffer && !game.takebackRequest ? [IN_TIME, TOO_LATE] : [IN_TIME];
  return [
    ...times.flatMap((at) => [...PLAIN_EVENTS, ...byStatus.values()].map((event) => ({ ...event, at }))),
    ...['join', 'abort', 'resign', 'forfeit'].map((type) => ({ type, by: 'nobody', at: IN_TIME })),
    { type: 'load', game },
    { type: 'load', game: 'nonsense' },
  ];
}

/** Games count as one state of the model if they differ in nothing that decides a transition. */
function serializeState({ context: { status, history, future, players, clock, drawOffer, takebackRequest } }) {
  if (['resigned', 'timeout', 'forfeit', 'aborted'].includes(status)) return status;
  const pending = takebackRequest ? 'takeback' : drawOffer ? 'draw' : future[0]?.san;
  return JSON.stringify([status, history[0]?.san, pending, !players.white, !pending && clock.runningSince]);
}

/** A shortest way from a new game to each kind of step that the graph has. */
function pathsFrom(options) {
  const first = unwrap(newGame({ ...options, timeControl: '60' }));
  const traversal = { input: { game: first }, events: eventsAt, serializeState };
  const adjacency = adjacencyMapToArray(getAdjacencyMap(gameMachine, traversal));
  const edgesFrom = (state) => adjacency.filter((edge) => serializeState(edge.state) === serializeState(state));
  const changes = (state) =>
    edgesFrom(state).flatMap((edge) => (edge.nextState.context === edge.state.context ? [] : edge.event));
  return getShortestPaths(gameMachine, { ...traversal, events: changes }).flatMap(({ state, steps }) =>
    edgesFrom(state).map(({ state: from, event, nextState: to }) => ({
      kind: `${from.context.status} ${event.type} ${event.at} ${to.context === from.context ? 'refused' : to.context.status}`,
      first,
      events: [...steps.slice(1).map((step) => step.event), event],
      expected: to.value,
    })),
  );
}

/** Walks a path on a running actor, and notes what its last event did. */
function walk({ first, events, expected, kind }, taken) {
  const inspect = (note) => note._transitions?.map((transition) => taken.add(transition));
  const actor = createActor(gameMachine, { input: { game: first }, inspect }).start();
  for (const event of events.slice(0, -1)) actor.send(event);
  const [before, event, heard] = [actor.getSnapshot().context, events.at(-1), []];
  actor.on('*', ({ type }) => heard.push(type));
  actor.send(event);
  const { value, context: after } = actor.getSnapshot();
  actor.stop();
  return { kind, before, event, after, value, expected, heard };
}

const leafOf = (value) => (typeof value === 'string' ? value : Object.values(value)[0]);

describe('the paths that xstate/graph finds through the game machine', () => {
  const taken = new Set();
  let steps;
  const breaking = (holds) => steps.filter((step) => !holds(step)).map(({ kind }) => kind);

  beforeAll(() => {
    const paths = new Map(STARTS.flatMap(pathsFrom).map((path) => [path.kind, path]));
    const first = unwrap(
      toGame(parsePgn('[Variant "King of the Hill"] [TimeControl "60"] 1. e4 1-0', { variants: [rules] })[0], {
        rules,
      }),
    );
    paths.set('imported', {
      kind: 'imported',
      first,
      events: [{ type: 'undo' }, { type: 'redo' }],
      expected: 'resigned',
    });
    steps = [...paths.values()].map((path) => walk(path, taken));
  });

  it('reach every state', () => {
    const resting = getStateNodes(gameMachine).filter(
      ({ type, always, transitions }) => type === 'atomic' && (!always || transitions.size > 0),
    );
    expect(new Set(steps.map(({ value }) => leafOf(value)))).toEqual(new Set(resting.map(({ key }) => key)));
  });

  it('take every transition', () => {
    const declared = [gameMachine.root, ...getStateNodes(gameMachine)].flatMap(({ transitions, always = [] }) =>
      [...transitions.values(), always].flat(),
    );
    const label = ({ source, eventType, target, guard }) => `${source.key} ${eventType} ${target?.[0].key ?? guard}`;
    expect(declared.length).toBeGreaterThan(gameMachine.events.length);
    expect(declared.filter((transition) => !taken.has(transition)).map(label)).toEqual([]);
  });

  it("bring a running actor to the state that the graph predicts, which is its game's status", () => {
    expect(
      breaking(({ value, expected, after }) => leafOf(value) === leafOf(expected) && leafOf(value) === after.status),
    ).toEqual([]);
  });

  it('bring the reducer to the same game', () => {
    for (const { before, event, after } of steps) expect(gameReducer(before, event)).toEqual(after);
  });

  it('end on time exactly when an event comes after a running clock has run out', () => {
    const flags = ({ before, event }) => isTicking(before) && event.at === TOO_LATE;
    expect(
      breaking((step) => step.before.status === 'timeout' || flags(step) === (step.after.status === 'timeout')),
    ).toEqual([]);
  });

  it('change a finished game only by undo or load', () => {
    expect(
      breaking(
        ({ before, event, after }) => !isOver(before) || after === before || ['undo', 'load'].includes(event.type),
      ),
    ).toEqual([]);
  });

  it('announce each move, check and ending once, and nothing else', () => {
    const news = ({ before, event, after }) => {
      const moved = after.history.length > before.history.length;
      const ended = event.type !== 'load' && isOver(after) && !isOver(before);
      return [moved && 'move', moved && after.status === 'check' && 'check', ended && 'gameOver'].filter(Boolean);
    };
    expect(breaking((step) => `${step.heard}` === `${news(step)}`)).toEqual([]);
  });
});
