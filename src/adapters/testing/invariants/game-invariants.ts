import { type IProperty, property } from 'fast-check';
import { createActor } from 'xstate';
import { createGameKit, type GameKit } from '../../../../machines/game/kit.js';
import { stateValueOf } from '../../../../machines/game/step.js';
import type { GameEvent } from '../../../core/game/events.js';
import { type Game, isOver, isPlaying } from '../../../core/game/game.js';
import { checkOptionNames } from '../../../core/input/options.js';
import type { Rules } from '../../../core/rules/rules.js';
import { unwrap } from '../../../core/values/errors.js';
import { deepFreeze } from '../../../core/values/immutable.js';
import type { Position, Variant } from '../../../core/values/position.js';
import { arbitraryScenario, type Scenario } from '../games/scenarios.js';
import { PLAY_OPTIONS } from '../lines/arbitrary-line.js';
import { ensureSame, type Invariant, jsonCopy } from './invariant.js';

type Kit = GameKit<Variant>;

const ofScenarios = (claim: string, check: (kit: Kit, scenario: Scenario<Variant>) => void): Invariant => ({
  claim,
  unless: [],
  property(given, options = {}) {
    checkOptionNames(options, PLAY_OPTIONS);
    const rules: Rules = given;
    const kit = createGameKit(rules);
    const scenarios = arbitraryScenario(rules, { from: options.from, maxEvents: options.maxPlies });
    return property(scenarios, (scenario) => check(kit, scenario)) as IProperty<[unknown]>;
  },
});

/** Each event with the games before and after it. */
function* transitionsOf(kit: Kit, { first, events }: Scenario<Variant>) {
  let before = first;
  for (const event of events) {
    const after = kit.gameReducer(before, event);
    yield { before, event, after };
    before = after;
  }
}

function checkPureSteps(kit: Kit, before: Game<Variant>, event: GameEvent<Variant>, after: Game<Variant>): void {
  const stepped = kit.step(before, event);
  ensureSame(`step on ${event.type}`, stepped._tag === 'Right' ? stepped.right : before, after);
  if (event.type !== 'tick') ensureSame(`Refusing ${event.type}`, stepped._tag === 'Left', after === before);
  if (event.type === 'move' && !event.claimDraw && !event.by) {
    ensureSame('playMove', kit.playMove(before, event.move, event.at), stepped);
  }
}

const driversAgree = /* @__PURE__ */ ofScenarios('the reducer, the actor, step and playMove agree', (kit, scenario) => {
  const actor = createActor(kit.gameMachine, { input: { game: scenario.first } }).start();
  try {
    for (const { before, event, after } of transitionsOf(kit, scenario)) {
      checkPureSteps(kit, before, event, after);
      ensureSame(`can(${event.type})`, actor.getSnapshot().can(event), after !== before);
      actor.send(event);
      ensureSame(`The actor's game after ${event.type}`, actor.getSnapshot().context, after);
      ensureSame(`The actor's state after ${event.type}`, actor.getSnapshot().value, stateValueOf(after.status));
    }
  } finally {
    actor.stop();
  }
});

const statusFitsBoard = /* @__PURE__ */ ofScenarios(
  "a game in play has its position's status, and only a finished one has a reason or a result",
  (kit, scenario) => {
    for (const { after } of transitionsOf(kit, scenario)) {
      if (isPlaying(after)) ensureSame('The status', after.status, kit.rules.status(after.position));
      ensureSame('Having a reason', after.reason !== null, isOver(after));
      ensureSame('Having a result', after.result !== '*', isOver(after) && after.status !== 'aborted');
    }
  },
);

/** Undo restarts the clock, and a move settles what was on offer. */
const apartFromTable = ({ clock, ...game }: Game<Variant>): object => ({
  ...game,
  clock: clock && { ...clock, runningSince: null },
  drawOffer: null,
  takebackRequest: null,
});

const undoReversesPlay = /* @__PURE__ */ ofScenarios(
  'undo reverses a move, and redo reverses the undo',
  (kit, scenario) => {
    for (const { before, event, after } of transitionsOf(kit, scenario)) {
      const isClaimed = event.type === 'move' && event.claimDraw && after.status === 'draw';
      if (event.type !== 'move' || after.history.length === before.history.length || isClaimed) continue;
      const undone = unwrap(kit.step(after, { type: 'undo', at: event.at }));
      ensureSame('Undo', apartFromTable(undone), apartFromTable({ ...before, future: after.history.slice(-1) }));
      ensureSame(
        'Redo',
        apartFromTable(unwrap(kit.step(undone, { type: 'redo', at: event.at }))),
        apartFromTable(after),
      );
    }
  },
);

const savesRoundTrip = /* @__PURE__ */ ofScenarios(
  'a save and the raw JSON both load as the same game',
  (kit, { last }) => {
    ensureSame('The loaded save', unwrap(kit.loadGame(kit.saveGame(last))), last);
    ensureSame('The loaded JSON', unwrap(kit.loadGame(JSON.stringify(last))), last);
  },
);

const isThawed = (value: unknown): boolean =>
  typeof value !== 'object' || !value || (!Object.isFrozen(value) && Object.values(value).every(isThawed));

const gamesAreOnlyRead = /* @__PURE__ */ ofScenarios(
  "frozen and JSON copies of a game behave the same, and a caller's objects are neither changed nor frozen",
  (kit, scenario) => {
    for (const { before, event, after } of transitionsOf(kit, scenario)) {
      const copies = jsonCopy([before, event] as const);
      ensureSame(`${event.type} on a JSON copy`, kit.gameReducer(...copies), after);
      ensureSame(`The arguments of ${event.type}`, copies, [before, event]);
      ensureSame(`Leaving the arguments of ${event.type} unfrozen`, isThawed(copies), true);
      ensureSame(`${event.type} on a frozen copy`, kit.gameReducer(...deepFreeze(copies)), after);
    }
  },
);

const pieceCount = ({ board }: Position<Variant>): number => board.replaceAll('.', '').length;

const piecesAreTracked = /* @__PURE__ */ ofScenarios(
  'every piece has an id of its own, and is on the board or captured',
  ({ rules, pieceIds, capturedPieces }, { last }) => {
    const ids = pieceIds(last);
    const standing = pieceCount(last.position);
    const occupied = rules.squares.filter((square) => rules.pieceAt(last.position, square));
    ensureSame('The squares with an id', Object.keys(ids), occupied);
    ensureSame('The number of ids', new Set(Object.values(ids)).size, standing);
    const drops = last.history.filter(({ move }) => 'drop' in move).length;
    ensureSame('The number of captured pieces', capturedPieces(last).length, pieceCount(last.start) + drops - standing);
  },
);

/** What is true of every game of every variant, whatever is sent to it, by name. */
export const gameInvariants = {
  driversAgree,
  statusFitsBoard,
  undoReversesPlay,
  savesRoundTrip,
  gamesAreOnlyRead,
  piecesAreTracked,
} as const;
