import type { PlayerLogic } from '../../../../machines/match/player.js';
import { aFunction, anArray, anObject, aString } from '../../../core/input/fields.js';
import { checkOptions } from '../../../core/input/options.js';
import { quote } from '../../../core/values/errors.js';
import { engineActor } from '../engine-actor.js';
import { type ThinkingOptions, thinkingOptions } from '../limits.js';
import { type AnyWorker, type Link, type LinkListener, linkToWorker } from '../link.js';
import { openUciEngine } from './dialogue.js';
import { linkToProcess } from './process.js';
import type { UciSettings } from './settings.js';

export interface UciPlayerOptions extends ThinkingOptions {
  /** The program's path, or its name on the `PATH`. It is run with no shell. Node only. */
  readonly command?: string | undefined;
  readonly args?: readonly string[] | undefined;
  /** In place of `command`: starts a worker that takes and posts lines of UCI. */
  readonly worker?: (() => AnyWorker) | undefined;
  /** The engine's own options, such as `{ Threads: 2 }`. */
  readonly options?: UciSettings | undefined;
}

/**
 * Any UCI engine as a player. Its process lives as long as the actor.
 *
 * @example uciPlayer({ command: 'stockfish', moveTime: 100, options: { 'Skill Level': 5 } })
 */
export function uciPlayer(given: UciPlayerOptions): PlayerLogic {
  checkOptions(given, { ...thinkingOptions(), command: aString, args: anArray, worker: aFunction, options: anObject });
  const { command = '', args = [], worker, options = {} } = given;
  if (Boolean(command) === Boolean(worker)) throw new TypeError('uciPlayer needs either a command or a worker');
  for (const [name, value] of Object.entries(options)) {
    if (/[\r\n]/.test(String(value))) throw new TypeError(`The UCI option ${quote(name)} cannot hold a line break`);
  }
  const connect = (listener: LinkListener<string>): Link<string> =>
    worker ? linkToWorker(worker(), listener) : linkToProcess(command, args, listener);
  return engineActor(worker ? 'The UCI engine' : `The engine ${command}`, given, (rules, listener) =>
    openUciEngine(connect, options, rules, listener),
  );
}
