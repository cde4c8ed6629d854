import type { Rules } from '../rules/rules.js';
import type { Color, Diagram, Variant } from '../values/position.js';
import type { DiagramShape } from './options.js';
import { holdingsOf } from './trays.js';

/** What a diagram shows besides its pieces. */
export interface Emphasis {
  /** The last move's squares, in order. A drop has only one. */
  readonly moved: readonly string[];
  readonly check: string | null;
  readonly shapes: readonly DiagramShape[];
}

const SIDES = { white: 'White', black: 'Black' };

export const defaultTitle = ({ turn }: Diagram<Variant>): string => `Chess diagram, ${SIDES[turn]} to move`;

const sentence = (subject: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`${subject}: ${items.join(', ')}.`] : [];

/** The king first and the pawns last, as a position is dictated. */
function describeSide(rules: Rules, diagram: Diagram<Variant>, color: Color): string[] {
  const { pieces } = rules.definition;
  const men = Object.entries(pieces)
    .reverse()
    .flatMap(([kind, { name }]) => {
      const squares = rules.findPieces(diagram, { color, kind }).sort();
      return squares.length > 0 ? `${name} ${squares.join(' ')}` : [];
    });
  const { pocket = [], checks = null } = holdingsOf(diagram, color) ?? {};
  return [
    ...sentence(SIDES[color], men.length > 0 ? men : ['no pieces']),
    ...sentence(
      'In hand',
      pocket.map(([kind, count]) => `${count} ${pieces[kind]!.name}${count > 1 ? 's' : ''}`),
    ),
    ...sentence('Checks given', checks === null ? [] : [`${checks}`]),
  ];
}

const describeShape = ({ from, to, color = 'green' }: DiagramShape): string =>
  from === to ? `${color} ring on ${to}` : `${color} arrow from ${from} to ${to}`;

/** All that the picture shows, in words, for those who cannot see it. */
export const describe = (rules: Rules, diagram: Diagram<Variant>, { moved, check, shapes }: Emphasis): string =>
  [
    ...describeSide(rules, diagram, 'white'),
    ...describeSide(rules, diagram, 'black'),
    ...sentence('Last move', moved.length > 0 ? [moved.length > 1 ? moved.join(' to ') : `a drop on ${moved[0]}`] : []),
    ...sentence('In check', check ? [check] : []),
    ...sentence('Marks', shapes.map(describeShape)),
  ].join(' ');
