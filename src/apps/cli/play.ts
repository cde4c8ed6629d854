import { Command, Option } from 'commander';
import { type Color, opposite, type Policy, type Rules, type SanOptions } from 'tabiya';
import { MAX_LEVEL } from 'tabiya/engine';
import { moveTimeOption, orExit, variantOption, wholeNumber } from './arguments.js';
import { figurinesOption, languageOption } from './notation.js';
import type { Computer } from './play/run-game.js';

interface PlayOptions extends SanOptions {
  readonly variant: Rules;
  readonly fen?: string;
  readonly clock?: string;
  readonly policy: Policy;
  readonly vs?: number;
  readonly color?: Color | 'random';
  readonly moveTime?: number;
}

const computerOf = ({ vs: level, color, moveTime }: PlayOptions, command: Command): Computer | null => {
  if (level === undefined)
    return (color ?? moveTime) ? command.error('error: --color and --move-time need --vs') : null;
  const person = color === 'random' ? (Math.random() < 0.5 ? 'white' : 'black') : (color ?? 'white');
  return { color: opposite(person), level, moveTime };
};

export const playCommand = (): Command =>
  new Command('play')
    .description('play a game by typing its moves, or by piping them in')
    .option('--vs <level>', `play the computer, at a level from 1 to ${MAX_LEVEL}`, wholeNumber(1, MAX_LEVEL))
    .addOption(
      new Option('--color <color>', 'your side against the computer (default: white)').choices([
        'white',
        'black',
        'random',
      ]),
    )
    .addOption(moveTimeOption('the most that the computer takes for a move (default: 1000, or by the clock)'))
    .option('--fen <fen>', 'the position to start from')
    .option('--clock <control>', 'a time control in seconds, such as 300+3 or 40/5400+30:1800+30')
    .addOption(
      new Option('--policy <policy>', 'whether repetition and fifty moves draw at once, or on a claim')
        .choices(['online', 'fide'])
        .default('online'),
    )
    .addOption(variantOption())
    .addOption(languageOption('the language in which moves are typed and shown'))
    .addOption(figurinesOption())
    .action(async (options: PlayOptions, command: Command) => {
      const { variant, fen, clock, policy, language, figurines } = options;
      const [{ createGameKit }, { runGame }] = await Promise.all([
        import('tabiya/machines'),
        import('./play/run-game.js'),
      ]);
      const game = orExit(command, createGameKit(variant).newGame({ fen, timeControl: clock, policy }));
      await runGame({ rules: variant, language, figurines }, game, computerOf(options, command));
    });
