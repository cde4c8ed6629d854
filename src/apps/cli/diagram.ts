import { Command, InvalidArgumentError, Option } from 'commander';
import type { Color, Move, Rules, Variant } from 'tabiya';
import type { DiagramShape } from 'tabiya/diagram';
import { orExit, repeatable, variantOption, wholeNumber } from './arguments.js';

interface DiagramOptions {
  readonly variant: Rules;
  readonly orientation: Color;
  readonly coordinates: boolean;
  readonly lastMove?: Move<Variant>;
  readonly arrow?: readonly DiagramShape[];
  readonly ring?: readonly DiagramShape[];
  readonly size?: number;
  readonly light?: string;
  readonly dark?: string;
  readonly title?: string;
}

const SQUARE = '[A-Z]?[a-z]\\d+';
const SHAPE = new RegExp(`^(?<from>${SQUARE})(?:-?(?<to>${SQUARE})[a-z]?)?(?::(?<color>green|red|yellow|blue))?$`);

const shapeOf =
  (squares: 1 | 2, example: string) =>
  (text: string): DiagramShape => {
    const { from, to = from, color } = SHAPE.exec(text)?.groups ?? {};
    if (!from || !to || new Set([from, to]).size !== squares) throw new InvalidArgumentError(`Write it as ${example}.`);
    return { from, to, color: color as DiagramShape['color'] };
  };

const DROP = new RegExp(`^(?<drop>[A-Za-z])@(?<to>${SQUARE})$`);

function aLastMove(text: string): Move<Variant> {
  const { drop, to } = DROP.exec(text)?.groups ?? {};
  return drop && to ? { drop: drop.toLowerCase(), to } : shapeOf(2, 'e2e4')(text);
}

async function draw(fields: readonly string[], options: DiagramOptions, command: Command): Promise<void> {
  const { variant: rules, lastMove, arrow = [], ring = [], light, dark, ...view } = options;
  const setup = fields.length > 0 ? orExit(command, rules.parseSetup(fields.join(' '))) : rules.initialPosition;
  // A lesson's board need not be legal, but only a legal one has a king in check.
  const position = rules.toPosition(setup);
  const shapes = [...ring, ...arrow];
  const named = [...shapes, ...(lastMove ? [lastMove] : [])].flatMap((move) =>
    'from' in move ? [move.from, move.to] : move.to,
  );
  const stray = named.find((square) => !rules.isSquare(square));
  if (stray) command.error(`error: this board has no square ${stray}`);
  const { toSvg } = await import('tabiya/diagram');
  try {
    const diagram = position._tag === 'Right' ? position.right : setup;
    console.log(toSvg(diagram, { ...view, rules, lastMove, shapes, colors: { light, dark } }));
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    command.error(`error: ${error.message}`);
  }
}

export const diagramCommand = (): Command =>
  new Command('diagram')
    .description('print a position as an SVG picture')
    .argument('[fen...]', 'the position, legal or not, with or without quotes (default: the starting position)')
    .addOption(
      new Option('--orientation <side>', 'the side at the bottom').choices(['white', 'black']).default('white'),
    )
    .option('--no-coordinates', 'leave out the files and ranks')
    .option('--last-move <move>', 'tint the squares of a move, such as e2e4', aLastMove)
    .option('--arrow <move>', 'draw an arrow, such as g1f3 or g1f3:red', repeatable(shapeOf(2, 'g1f3 or g1f3:red')))
    .option('--ring <square>', 'ring a square, such as e5 or e5:blue', repeatable(shapeOf(1, 'e5 or e5:blue')))
    .option('--size <pixels>', 'the width (default: 45 for each square)', wholeNumber(1, 100_000))
    .option('--light <colour>', 'the colour of the light squares, as in CSS')
    .option('--dark <colour>', 'the colour of the dark squares')
    .option('--title <text>', 'what a screen reader calls the picture')
    .addOption(variantOption())
    .action(draw);
