import type { Arbitrary } from 'fast-check';
import { createGameKit } from '../../../../machines/game/kit.js';
import type { GameEvent } from '../../../core/game/events.js';
import { type Game, isOver } from '../../../core/game/game.js';
import type { GameOptions } from '../../../core/game/new-game.js';
import { checkOptionNames } from '../../../core/input/options.js';
import type { Rules } from '../../../core/rules/rules.js';
import { unwrap } from '../../../core/values/errors.js';
import type { Standard, Variant } from '../../../core/values/position.js';
import { checkCount, lineRoller, type PlayOptions } from '../lines/arbitrary-line.js';
import type { Dice } from '../lines/dice.js';
import { shrinkable } from '../lines/dice.js';
import { describeLine, lineOf, listed, printedAs } from '../lines/line.js';
import { rollEvent, rollOptions, rollPause, type Script, shrinkScript } from './event-script.js';

/** A new game, and what happens to it. */
export interface Scenario<V extends Variant = Standard> {
  /** What `newGame` made `first` from. */
  readonly options: GameOptions;
  readonly first: Game<V>;
  /** Each has its time in `at`. Some are refused. */
  readonly events: readonly GameEvent<V>[];
  /** What `gameReducer` makes of them. */
  readonly last: Game<V>;
}

export interface ScenarioOptions extends Pick<PlayOptions, 'from'> {
  /** Default: 50. */
  readonly maxEvents?: number | undefined;
}

const FIRST_MOMENT = 1_000_000;

/**
 * Games under any time control and policy, with moves, undos, offers, claims, takebacks, flag falls and refused
 * events. A failure shrinks to the few events that it takes.
 */
export function arbitraryScenario<V extends Variant>(
  rules: Rules<V>,
  given: ScenarioOptions = {},
): Arbitrary<Scenario<V>> {
  checkOptionNames(given, ['from', 'maxEvents']);
  const { from = 'anywhere', maxEvents = 50 } = given;
  const rollLine = lineRoller(rules, { from, maxPlies: checkCount('maxEvents', maxEvents) });
  const { newGame, gameReducer } = createGameKit(rules);

  const rollScript = (dice: Dice): Script<V> => {
    const line = rollLine(dice);
    const options = rollOptions(rules, dice, line);
    const events: GameEvent<V>[] = [];
    let game = unwrap(newGame(options));
    let at = FIRST_MOMENT;
    for (let left = dice.upTo(maxEvents); left > 0 && !(isOver(game) && dice.oneIn(5)); left--) {
      at += rollPause(dice);
      const event = { ...rollEvent(rules, dice, game, line), at };
      events.push(event);
      game = gameReducer(game, event);
    }
    return { options, events };
  };

  return shrinkable(rollScript, (script) => shrinkScript(script, typeof from === 'string')).map(
    ({ options, events }) => {
      const first = unwrap(newGame(options));
      const last = events.reduce((game, event) => gameReducer(game, event), first);
      return printedAs(
        { options, first, events, last },
        () =>
          `options: ${JSON.stringify(options)}\n${listed('events', events)}\n\n${describeLine(rules, lineOf(last))}`,
      );
    },
  );
}
