import { createInterface } from 'node:readline';
import { type Color, type Game, isPlaying, opposite, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { createMatchMachine, enginePlayer, humanPlayer, type PlayerLogic } from 'tabiya/players';
import { createActor, waitFor } from 'xstate';
import { wordsOf } from '../notation.js';
import { requestFor } from './commands.js';
import { formatGame, knightMove, type View } from './display.js';

export interface Computer {
  readonly color: Color;
  readonly level: number;
  readonly moveTime: number | undefined;
}

const refuse = (message: string): 'refused' => {
  console.error(message);
  return 'refused';
};

/** Runs a match, with words from standard input, until that ends or the player quits. */
export const runGame = async (view: View, first: Game<Variant>, computer: Computer | null): Promise<void> => {
  const isTyped = process.stdin.isTTY === true;
  const lines = createInterface({ input: process.stdin, ...(isTyped && { output: process.stdout }), prompt: '> ' });
  // Lines that arrive before there is an iterator would be lost.
  const input = lines[Symbol.asyncIterator]();
  const seat = (color: Color): PlayerLogic =>
    computer?.color === color ? enginePlayer({ level: computer.level, moveTime: computer.moveTime }) : humanPlayer;
  const machine = createMatchMachine({ rules: view.rules, white: seat('white'), black: seat('black') });
  const match = createActor(machine, { input: { game: first } });
  const game = (): Game<Variant> => match.getSnapshot().context.game;
  const person = computer && opposite(computer.color);
  let orientation: Color = person ?? 'white';
  let drawn: Game<Variant> | null = null;
  let isBusy = false;
  let isOpen = true;

  const draw = (): void => {
    if (drawn !== game()) console.log(formatGame(view, game(), orientation, Date.now()));
    drawn = game();
  };
  const prompt = (): void => {
    draw();
    if (isTyped && isOpen) lines.prompt(true);
  };
  const isComputersTurn = (): boolean => isPlaying(game()) && game().position.turn === computer?.color;
  const computersMove = (): Promise<unknown> =>
    waitFor(match, (state) => state.matches('failed') || !isComputersTurn());
  const computersAnswer = async (): Promise<void> => {
    await waitFor(match, (state) => state.matches('failed') || !isPlaying(game()) || !game().drawOffer);
    if (isPlaying(game()) && !game().drawOffer) console.log('The computer declines the draw');
  };

  const send = (event: GameEvent<Variant>, word: string): 'done' | 'offered' | 'refused' => {
    const before = game();
    match.send(event);
    const { refusal } = match.getSnapshot().context;
    if (refusal) return refuse(refusal.message);
    if (game().status === 'timeout') console.error(`${word} came too late: the flag had fallen`);
    else if (event.type === 'offerDraw' && computer) return 'offered';
    // The computer would only play its move again, so undo and redo go on to the person's turn.
    const canGoOn =
      event.type === 'undo' ? before.history.length > 1 : event.type === 'redo' && before.future.length > 1;
    if (canGoOn && isComputersTurn()) match.send(event);
    return 'done';
  };

  const obey = (word: string): 'done' | 'offered' | 'refused' | 'quit' => {
    const request = requestFor(word, game(), { ...view, person });
    if (request === 'quit') return 'quit';
    if (request === 'flip') orientation = opposite(orientation);
    if (typeof request === 'string') drawn = null;
    else if ('text' in request) console.log(request.text);
    else return 'refusal' in request ? refuse(request.refusal) : send(request.event, word);
    return 'done';
  };

  /** Obeys a line up to its first refusal, since the moves after that would fall to the wrong side. */
  const obeyLine = async (line: string): Promise<'go on' | 'quit'> => {
    for (const [index, word] of wordsOf(line).entries()) {
      // A person may undo or resign while the computer thinks. Words that were written ahead wait for its move.
      if (index > 0) await computersMove();
      const outcome = obey(word);
      if (outcome === 'quit') return 'quit';
      if (outcome === 'offered') await computersAnswer();
      if (outcome === 'refused') {
        if (!isTyped) process.exitCode = 1;
        break;
      }
    }
    if (!isTyped) await computersMove();
    return 'go on';
  };

  lines.once('close', () => {
    isOpen = false;
  });
  // The computer moves, and a flag can fall, while nobody is typing.
  for (const type of ['move', 'gameOver'] as const) match.on(type, () => isBusy || prompt());
  match.on('failed', ({ error }) => {
    console.error(error.message);
    process.exitCode = 1;
  });
  match.start();
  if (isTyped) console.log(`Type a move such as e4 or ${knightMove(view)}, or help.`);
  prompt();
  if (!isTyped) await computersMove();
  for await (const line of input) {
    isBusy = true;
    const outcome = await obeyLine(line);
    isBusy = false;
    if (outcome === 'quit') break;
    prompt();
  }
  draw();
  match.stop();
  lines.close();
  // A pipe that is still open would keep the program alive after `quit`.
  process.stdin.destroy();
};
