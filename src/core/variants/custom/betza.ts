import { quote } from '../../values/errors.js';
import type { Movement } from '../../values/pieces.js';
import { readText, refuse } from './read-definition.js';

// Ralph Betza's notation: each capital is a step, with its modifiers before it and its range after it.

type Step = readonly [files: number, ranks: number];

const W: Step = [1, 0];
const F: Step = [1, 1];

const STEPS: Readonly<Record<string, readonly Step[]>> = {
  W: [W],
  F: [F],
  D: [[2, 0]],
  N: [[1, 2]],
  A: [[2, 2]],
  H: [[3, 0]],
  C: [[1, 3]],
  L: [[1, 3]],
  Z: [[2, 3]],
  J: [[2, 3]],
  G: [[3, 3]],
  K: [W, F],
  R: [W],
  B: [F],
  Q: [W, F],
};
const RIDERS = 'RBQ';

/** Whether each direction takes a step that goes `across` files to one side and `ahead` ranks. */
const DIRECTIONS: Readonly<Record<string, (across: number, ahead: number) => boolean>> = {
  f: (across, ahead) => ahead >= across,
  b: (across, ahead) => -ahead >= across,
  v: (across, ahead) => Math.abs(ahead) >= across,
  s: (across, ahead) => Math.abs(ahead) <= across,
  fs: (across, ahead) => ahead > 0 && ahead <= across,
  bs: (across, ahead) => ahead < 0 && -ahead <= across,
  fh: (_, ahead) => ahead > 0,
  bh: (_, ahead) => ahead < 0,
};

/** A step's turns that the directions take, each standing for its mirror image too. */
function stepsToward([a, b]: Step, letters: string): Step[] {
  // On a straight step `fs` is forward and sideways. On any other it is the wider of the forward ones.
  const directions = letters.match(b === 0 ? /[fb]h|./g : /ff|bb|[fb][sh]|./g)!.map((it) => it.replace(/(.)\1/, '$1'));
  const turns: Step[] = [
    [a, b],
    [b, a],
    [a, 0 - b],
    [b, 0 - a],
  ];
  return turns
    .filter((turn, index) => turns.findIndex((other) => `${other}` === `${turn}`) === index)
    .filter(([across, ahead]) => directions.some((direction) => DIRECTIONS[direction]!(across, ahead)));
}

function movementsOf(
  modifiers: string,
  atoms: string,
  count: string,
  reject: (letter: string, why: string) => never,
): Movement[] {
  const atom = atoms[0]!;
  const steps = STEPS[atom] ?? reject(atom, `is no step: use ${Object.keys(STEPS).join(', ')}`);
  const directions = modifiers.replace(/[mcnpg]/g, '').replace(/lr|rl/, 's');
  const stray = /[^fbvsh]|(?<![fb])h|(?<=ff|bb)h/.exec(directions)?.[0];
  if (stray === 'l' || stray === 'r')
    reject(stray, 'cannot be expressed: a piece moves alike to the left and the right');
  if (stray) reject(stray, 'cannot be expressed: use f, b, v, s, fh, bh, m, c, n, p or g');

  // Some programs read `pp` as a hop over two pieces.
  const repeated = /([npg]).*\1/.exec(modifiers)?.[1];
  if (repeated) reject(repeated, 'cannot be given twice');

  const has = (letter: string): boolean => modifiers.includes(letter);
  const isEndless = count ? Number(count) === 0 : atoms.length > 1 || RIDERS.includes(atom);
  const range = isEndless ? Infinity : Number(count || 1);
  const [way, otherWay] = [...'npg'].filter(has);
  if (otherWay) reject(otherWay, `cannot be combined with ${quote(way)}`);
  if (way && way !== 'n' && range === 1) reject(way, 'needs a rider, such as R or NN');
  const manner: Omit<Movement, 'step'> = {
    ...(range > 1 && { range }),
    ...(has('m') !== has('c') && { only: has('m') ? 'move' : 'capture' }),
    ...(way && (way === 'n' ? { blockable: true } : { hop: way === 'p' ? 'cannon' : 'grasshopper' })),
  };
  return steps.flatMap((step): Movement[] =>
    directions
      ? stepsToward(step, directions).map((turn) => ({ step: turn, directions: 'exact', ...manner }))
      : [{ step, ...manner }],
  );
}

/** The movements that a text in Betza's notation stands for. What they cannot express is refused by its letter. */
export function readBetza(field: string, value: string): Movement[] {
  const text = readText(field, value);
  const reject = (letter: string, why: string): never =>
    refuse(field, `is ${quote(text)} in Betza's notation, where ${quote(letter)} ${why}`);
  return [...text.matchAll(/([a-z]*)(([A-Z])\3?)(\d*)|([a-z]+)(?!\S)|[a-z]*(\S)/gu)].flatMap(
    ([, modifiers, atoms, , count, leftOver, stranger]) => {
      if (leftOver) return reject(leftOver, 'has no step after it, which is a capital letter');
      return stranger ? reject(stranger, 'cannot be expressed') : movementsOf(modifiers!, atoms!, count!, reject);
    },
  );
}
