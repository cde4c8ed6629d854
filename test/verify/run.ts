import { Command, InvalidArgumentError } from 'commander';
import { verifyInvariants, verifyRandomVariants } from './invariants.js';
import { verifyPerft } from './perft.js';
import { verifyPositions } from './positions.js';

const parts = {
  perft: verifyPerft,
  invariants: verifyInvariants,
  variants: verifyRandomVariants,
  positions: verifyPositions,
};

const count = (text) => {
  if (Number.isSafeInteger(Number(text)) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0, such as 20000 or 1e6.');
};

const program = new Command('npm run verify --')
  .description('The long check of the rules, on the built package')
  .argument('[parts...]', `any of ${Object.keys(parts).join(', ')} (default: all)`)
  .option('--positions <count>', 'positions to compare with chessops and chess.js', count, 1_000_000)
  .option('--perft-nodes <count>', 'nodes to spend on each perft file', count, 500_000_000)
  .option('--runs <count>', 'cases for each invariant in each variant', count, 50)
  .option('--variants <count>', 'random variants to check', count, 100)
  .option('--seed <number>', 'seed for all that is generated', count, 1)
  .parse();

const chosen = program.args.length > 0 ? program.args : Object.keys(parts);
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) program.error(`There is no part named ${unknown}. Choose from ${Object.keys(parts).join(', ')}.`);

const SHOWN = 20;

for (const name of chosen) {
  const before = process.cpuUsage();
  console.log(`\n== ${name}`);
  const faults = parts[name](program.opts(), console.log);
  for (const fault of faults.slice(0, SHOWN)) console.error(fault);
  const { user, system } = process.cpuUsage(before);
  const verdict = faults.length > 0 ? `FAILED with ${faults.length} faults` : 'passed';
  console.log(`${name} ${verdict}, in ${((user + system) / 1e6).toFixed(0)} s of CPU time`);
  if (faults.length > 0) process.exitCode = 1;
}
