import { createInterface } from 'node:readline';
import { type Color, type Game, opposite, type Variant } from 'tabiya';
import type { GameKit } from 'tabiya/machines';
import { createActor } from 'xstate';
import { requestFor, wordsOf } from './commands.js';
import { formatGame } from './display.js';

/** Runs a game on the machine, with words from standard input, until that ends or the player quits. */
export const runGame = async ({ rules, gameMachine, step }: GameKit<Variant>, first: Game<Variant>): Promise<void> => {
  const isTyped = process.stdin.isTTY === true;
  const lines = createInterface({ input: process.stdin, ...(isTyped && { output: process.stdout }), prompt: '> ' });
  const actor = createActor(gameMachine, { input: { game: first } }).start();
  const game = (): Game<Variant> => actor.getSnapshot().context;
  let orientation: Color = 'white';
  let drawn: Game<Variant> | null = null;
  let isBusy = false;
  let isOpen = true;

  const draw = (): void => {
    if (drawn !== game()) console.log(formatGame(rules, game(), orientation, Date.now()));
    drawn = game();
  };
  const prompt = (): void => {
    draw();
    if (isTyped && isOpen) lines.prompt(true);
  };

  const obey = (word: string): 'done' | 'refused' | 'quit' => {
    const request = requestFor(word, game(), rules);
    if (request === 'quit') return 'quit';
    if (request === 'flip') orientation = opposite(orientation);
    if (typeof request === 'string') drawn = null;
    else if ('text' in request) console.log(request.text);
    else {
      const event = { ...request.event, at: Date.now() };
      // The actor ignores an event that it refuses, and `step` says why.
      const stepped = step(game(), event);
      if (stepped._tag === 'Left') {
        console.error(stepped.left.message);
        return 'refused';
      }
      actor.send(event);
      if (game().status === 'timeout') console.error(`${word} came too late: the flag had fallen`);
    }
    return 'done';
  };

  /** Obeys a line up to its first refusal, since the moves after that would fall to the wrong side. */
  const obeyLine = (line: string): 'go on' | 'quit' => {
    for (const word of wordsOf(line)) {
      const outcome = obey(word);
      if (outcome === 'quit') return 'quit';
      if (outcome === 'refused') {
        if (!isTyped) process.exitCode = 1;
        break;
      }
    }
    return 'go on';
  };

  lines.once('close', () => {
    isOpen = false;
  });
  // A flag can fall while nobody is typing.
  actor.on('gameOver', () => isBusy || prompt());
  if (isTyped) console.log('Type a move such as e4 or Nf3, or help.');
  prompt();
  for await (const line of lines) {
    isBusy = true;
    const outcome = obeyLine(line);
    isBusy = false;
    if (outcome === 'quit') break;
    prompt();
  }
  draw();
  actor.stop();
  lines.close();
  // A pipe that is still open would keep the program alive after `quit`.
  process.stdin.destroy();
};
