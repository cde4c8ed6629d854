import { Command } from 'commander';
import { type Position, type Rules, unwrap, type Variant } from 'tabiya';
import { orExit, variantOption, wholeNumber } from './arguments.js';

interface PerftOptions {
  readonly variant: Rules;
  readonly fen?: string;
  readonly divide?: boolean;
}

/** Prints each move's count as soon as it is known, in the form that UCI engines use, and gives the total. */
const divide = (rules: Rules, position: Position<Variant>, depth: number): number => {
  let total = 0;
  for (const uci of rules.legalMoves(position).map(rules.toUci).sort()) {
    const nodes = rules.perft(unwrap(rules.play(position, uci)), depth - 1);
    console.log(`${uci}: ${nodes}`);
    total += nodes;
  }
  console.log();
  return total;
};

export const perftCommand = (): Command =>
  new Command('perft')
    .description('count the sequences of legal moves of a given length')
    .argument('<depth>', 'the length, in plies', wholeNumber(0, 20))
    .option('--fen <fen>', 'the position to count from (default: the starting position)')
    .option('--divide', 'also give the count after each first move')
    .addOption(variantOption())
    .action((depth: number, { variant: rules, fen, divide: divides }: PerftOptions, command: Command) => {
      const position = fen === undefined ? rules.initialPosition : orExit(command, rules.parseFen(fen));
      console.log(String(divides && depth > 0 ? divide(rules, position, depth) : rules.perft(position, depth)));
    });
