import type { Position, Rules, Variant } from 'tabiya';
import type { Limits } from 'tabiya/players';
import type { Settings } from './options.js';

export interface Go {
  readonly limits: Limits<Variant>;
  /** An endless search, like one that ponders, keeps its `bestmove` until it is told to stop. */
  readonly isEndless: boolean;
  readonly ponders: boolean;
  /** Ends the search once it has a mate in this many moves. */
  readonly mate: number | undefined;
}

const NUMBERS = ['wtime', 'btime', 'winc', 'binc', 'movestogo', 'depth', 'nodes', 'mate', 'movetime'];

/** How deep to look for a mate before giving up. The search is selective, so this is well past the mate's length. */
const depthForMate = (moves: number): number => 3 * moves + 3;

/** Reads the words after `go`. What makes no sense is reported and skipped, since a GUI is waiting for a move. */
export function readGo(
  words: readonly string[],
  rules: Rules,
  position: Position<Variant>,
  settings: Settings,
  complain: (message: string) => void,
): Go {
  const numbers = new Map<string, number>();
  const moves: string[] = [];
  let isFaulty = false;
  const skip = (message: string): void => {
    isFaulty = true;
    complain(message);
  };
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (NUMBERS.includes(word)) {
      const text = words[index + 1] ?? '';
      if (/^-?\d{1,20}(\.\d*)?$/.test(text)) numbers.set(word, Math.trunc(Number(words[++index])));
      else skip(`go ${word} needs a number`);
    } else if (['infinite', 'ponder', 'searchmoves'].includes(word)) continue;
    else if (words.slice(0, index).includes('searchmoves')) {
      const move = rules.parseUci(position, word);
      if (move._tag === 'Right') moves.push(word);
      else complain(`searchmoves: ${move.left.message}`);
    } else skip(`go does not take "${word}"`);
  }

  const atLeast = (least: number, name: string): number | undefined =>
    numbers.has(name) ? Math.max(least, numbers.get(name) as number) : undefined;
  const side = position.turn[0];
  const timeLeft = atLeast(0, `${side}time`);
  const clock =
    timeLeft === undefined
      ? undefined
      : {
          timeLeft: Math.max(0, timeLeft - settings['Move Overhead']),
          increment: atLeast(0, `${side}inc`),
          movesToGo: atLeast(0, 'movestogo') || null,
        };
  const [nodes, moveTime, mate] = [atLeast(1, 'nodes'), atLeast(0, 'movetime'), atLeast(1, 'mate')];
  const hasBudget = (nodes ?? moveTime ?? clock) !== undefined;
  const depth = atLeast(1, 'depth') ?? (mate && !hasBudget ? depthForMate(Math.min(mate, 100)) : undefined);
  const isLimited = hasBudget || depth !== undefined;
  const always = { lines: settings.MultiPV, moves };
  const isEndless = words.includes('infinite') || !(isLimited || isFaulty || numbers.size > 0);
  const manner = { isEndless, ponders: words.includes('ponder'), mate };
  if (isEndless) return { limits: always, ...manner };
  // A limit that could not be read must not become a search without end.
  return { limits: { ...always, depth, nodes, clock, moveTime: isLimited ? moveTime : 1000 }, ...manner };
}
