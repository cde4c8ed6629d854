import { type Color, type Game, isOver, opposite, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { spell } from '../notation.js';
import { formatHistory, knightMove, type View } from './display.js';

export interface Table extends View {
  /** The side that is typed for, against the computer. */
  readonly person: Color | null;
}

/** What a typed word asks for: an event for the machine, some text, or something of the terminal. */
type Request =
  | { readonly event: GameEvent<Variant> }
  | { readonly text: string }
  | { readonly refusal: string }
  | 'board'
  | 'flip'
  | 'quit';

interface Word {
  readonly help: string;
  readonly request: (game: Game<Variant>, table: Table) => Request;
}

const answerer = ({ drawOffer, position }: Game<Variant>) => (drawOffer ? opposite(drawOffer) : position.turn);

const legalSans = ({ position }: Game<Variant>, view: View): string =>
  view.rules
    .legalMoves(position)
    .map((move) => spell(view.rules, position, move, view))
    .sort()
    .join(' ');

const WORDS: Readonly<Record<string, Word>> = {
  undo: { help: "take back one move, and the computer's reply", request: () => ({ event: { type: 'undo' } }) },
  redo: { help: 'play the undone move again', request: () => ({ event: { type: 'redo' } }) },
  resign: {
    help: 'resign for the side to move, or to the computer',
    request: ({ position }, { person }) => ({ event: { type: 'resign', by: person ?? position.turn } }),
  },
  draw: {
    help: 'offer a draw, or agree to the one on offer',
    request: (game, { person }) => ({ event: { type: 'offerDraw', by: person ?? answerer(game) } }),
  },
  accept: {
    help: 'accept the draw on offer',
    request: (game) => ({ event: { type: 'acceptDraw', by: answerer(game) } }),
  },
  decline: {
    help: 'decline the draw on offer',
    request: (game) => ({ event: { type: 'declineDraw', by: answerer(game) } }),
  },
  claim: {
    help: 'claim a draw by repetition or fifty moves; claim:Nf3 claims with a move',
    request: ({ position }, { person }) => ({ event: { type: 'claimDraw', by: person ?? position.turn } }),
  },
  moves: { help: 'list the legal moves', request: (game, table) => ({ text: legalSans(game, table) }) },
  history: { help: 'list the moves played', request: (game, table) => ({ text: formatHistory(game, table) }) },
  fen: { help: 'print the position as FEN', request: ({ position }, { rules }) => ({ text: rules.toFen(position) }) },
  board: { help: 'draw the board again', request: () => 'board' },
  flip: { help: 'turn the board round', request: () => 'flip' },
  help: { help: 'print this list', request: (_, table) => ({ text: helpText(table) }) },
  quit: { help: 'leave', request: () => 'quit' },
};

const helpText = (view: View): string =>
  [
    `Type a move, such as e4, ${knightMove(view)}, O-O or e7e8q, or one of:`,
    ...Object.entries(WORDS).map(([word, { help }]) => `  ${word.padEnd(9)}${help}`),
  ].join('\n');

export const requestFor = (word: string, game: Game<Variant>, table: Table): Request => {
  const name = word.toLowerCase();
  if (Object.hasOwn(WORDS, name)) return (WORDS[name] as Word).request(game, table);
  const typed = word.replace(/^claim:/i, '');
  const claimDraw = typed !== word;
  const { rules, language } = table;
  if (!language || isOver(game)) return { event: { type: 'move', move: typed, claimDraw } };
  const move = rules.parseSan(game.position, typed, { language });
  return move._tag === 'Right'
    ? { event: { type: 'move', move: move.right, claimDraw } }
    : { refusal: move.left.message };
};
