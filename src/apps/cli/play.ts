import { Command, Option } from 'commander';
import type { Policy, Rules } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { orExit, variantOption } from './arguments.js';
import { runGame } from './play/run-game.js';

interface PlayOptions {
  readonly variant: Rules;
  readonly fen?: string;
  readonly clock?: string;
  readonly policy: Policy;
}

export const playCommand = (): Command =>
  new Command('play')
    .description('play a game by typing its moves, or by piping them in')
    .option('--fen <fen>', 'the position to start from')
    .option('--clock <control>', 'a time control in seconds, such as 300+3 or 40/5400+30:1800+30')
    .addOption(
      new Option('--policy <policy>', 'whether repetition and fifty moves draw at once, or on a claim')
        .choices(['online', 'fide'])
        .default('online'),
    )
    .addOption(variantOption())
    .action(async ({ variant, fen, clock, policy }: PlayOptions, command: Command) => {
      const kit = createGameKit(variant);
      await runGame(kit, orExit(command, kit.newGame({ fen, timeControl: clock, policy })));
    });
