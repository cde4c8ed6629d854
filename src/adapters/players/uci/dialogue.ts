import type { Rules } from '../../../core/rules/rules.js';
import { quote } from '../../../core/values/errors.js';
import type { Engine, EngineListener, Task } from '../engine-actor.js';
import type { Link, LinkListener } from '../link.js';
import { goCommand, positionCommand } from './commands.js';
import { createFindings } from './findings.js';
import { needsChess960 } from './line.js';
import {
  type DeclaredOption,
  findOption,
  readOption,
  settingCommands,
  settingOf,
  type UciSettings,
  variantSettings,
} from './settings.js';

/**
 * UCI numbers nothing, so answers are matched by order. A cancelled search is heard out (`stopping`), and each new one
 * waits for a `readyok` (`syncing`), after which no earlier `bestmove` can come.
 */
type Phase = 'greeting' | 'idle' | 'syncing' | 'searching' | 'stopping';

/** A task that waits for the engine, with the commands that will begin it. */
interface Request {
  readonly task: Task;
  readonly chess960: boolean;
  readonly commands: readonly string[];
  isHurried: boolean;
}

export function openUciEngine(
  connect: (listener: LinkListener<string>) => Link<string>,
  settings: UciSettings,
  rules: Rules,
  listener: EngineListener,
): Engine {
  const declared: DeclaredOption[] = [];
  let phase: Phase = 'greeting';
  let next: Request | null = null;
  let findings = createFindings(rules, rules.initialPosition);
  let last: Task | null = null;
  let unansweredPings = 0;
  let isOpen = true;
  const isAlwaysChess960 = String(settingOf(settings, 'UCI_Chess960')).toLowerCase() === 'true';
  let isChess960 = isAlwaysChess960;

  /** Sends settings, or reports that the engine cannot take them. */
  const set = (wanted: UciSettings, preamble: string = ''): boolean => {
    const commands = settingCommands(declared, wanted);
    if (commands._tag === 'Left') listener.onFailure('unsupported', preamble + commands.left);
    else for (const command of commands.right) link.send(command);
    return commands._tag === 'Right';
  };
  const ping = (): void => {
    unansweredPings++;
    link.send('isready');
  };
  const prepare = (): void => {
    if (phase !== 'idle' || !next) return;
    const { game, limits, isFresh } = next.task;
    if (next.chess960 !== isChess960 && !set({ UCI_Chess960: next.chess960 }, `cannot play this ${rules.name}: it `))
      return;
    isChess960 = next.chess960;
    const isNewGame = !last || rules.toFen(last.game.start) !== rules.toFen(game.start) || game.history.length < 2;
    if (isNewGame || isFresh) link.send('ucinewgame');
    const multiPv = limits.lines !== last?.limits.lines && findOption(declared, 'MultiPV');
    if (multiPv) link.send(`setoption name MultiPV value ${Math.min(limits.lines ?? 1, multiPv.most)}`);
    last = next.task;
    phase = 'syncing';
    ping();
  };
  const rest = (): void => {
    phase = 'idle';
    prepare();
  };
  const go = ({ task, commands, isHurried }: Request): void => {
    findings = createFindings(rules, task.game.position);
    [phase, next] = ['searching', null];
    for (const command of commands) link.send(command);
    // With no limit an engine waits to be stopped, even when there is no move to think about.
    if (isHurried || rules.legalMoves(task.game.position).length === 0) link.send('stop');
  };

  const configure = (): void => {
    if (set(settings) && set(variantSettings(rules, settings), `cannot play ${rules.name}: it `)) rest();
  };
  const conclude = (move: string | undefined): void => {
    const result = findings.conclude(move);
    phase = 'idle';
    if (result._tag === 'Right') listener.onDone(result.right);
    else listener.onFailure('illegal-move', `answered with the move ${quote(move ?? '')}. ${result.left.message}`);
  };

  const hear = (line: string): void => {
    const words = line.trim().split(/\s+/);
    const [word] = words;
    if (word === 'readyok') unansweredPings = Math.max(0, unansweredPings - 1);
    if (phase === 'searching') listener.onLife();

    if (phase === 'greeting') {
      const option = readOption(words.join(' '));
      if (option) declared.push(option);
      if (word === 'uciok') configure();
    } else if (phase === 'syncing' && unansweredPings === 0) {
      if (next && next.task === last) go(next);
      else rest();
    } else if (phase === 'stopping' && word === 'bestmove') rest();
    else if (phase === 'searching' && word === 'bestmove') conclude(words[1]);
    else if (phase === 'searching' && word === 'info') {
      const progress = findings.noteInfo(words);
      if (progress) listener.onProgress(progress);
    }
  };

  const link = connect({
    onMessage: (line) => isOpen && hear(String(line)),
    onLoss: (cause) =>
      phase === 'greeting'
        ? listener.onFailure('cannot-start', `could not start: ${cause}`)
        : listener.onFailure('crashed', `crashed: ${cause}`),
  });
  link.send('uci');

  const cancel = (): void => {
    next = null;
    if (phase !== 'searching') return;
    phase = 'stopping';
    link.send('stop');
  };
  return {
    think(task) {
      const chess960 = isAlwaysChess960 || needsChess960(rules, task.game.start);
      const commands = [positionCommand(rules, task, chess960), goCommand(rules, task, chess960)];
      next = { task, chess960, commands, isHurried: false };
      prepare();
    },
    hurry() {
      if (next) next.isHurried = true;
      else link.send('stop');
    },
    cancel,
    probe: () => phase === 'searching' && ping(),
    close() {
      cancel();
      isOpen = false;
      link.close();
    },
  };
}
