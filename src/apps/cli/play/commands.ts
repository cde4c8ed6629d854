import { type Color, type Game, opposite, type Rules, unwrap, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { formatHistory } from './display.js';

/** What a typed word asks for: an event for the machine, some text, or something of the terminal. */
type Request = { readonly event: GameEvent<Variant> } | { readonly text: string } | 'board' | 'flip' | 'quit';

interface Word {
  readonly help: string;
  /** `person` is the side that is typed for, against the computer. */
  readonly request: (game: Game<Variant>, rules: Rules, person: Color | null) => Request;
}

const answerer = ({ drawOffer, position }: Game<Variant>) => (drawOffer ? opposite(drawOffer) : position.turn);

const legalSans = ({ position }: Game<Variant>, rules: Rules): string =>
  rules
    .legalMoves(position)
    .map((move) => unwrap(rules.toSan(position, move)))
    .sort()
    .join(' ');

const WORDS: Readonly<Record<string, Word>> = {
  undo: { help: "take back one move, and the computer's reply", request: () => ({ event: { type: 'undo' } }) },
  redo: { help: 'play the undone move again', request: () => ({ event: { type: 'redo' } }) },
  resign: {
    help: 'resign for the side to move, or to the computer',
    request: ({ position }, _, person) => ({ event: { type: 'resign', by: person ?? position.turn } }),
  },
  draw: {
    help: 'offer a draw, or agree to the one on offer',
    request: (game, _, person) => ({ event: { type: 'offerDraw', by: person ?? answerer(game) } }),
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
    request: ({ position }, _, person) => ({ event: { type: 'claimDraw', by: person ?? position.turn } }),
  },
  moves: { help: 'list the legal moves', request: (game, rules) => ({ text: legalSans(game, rules) }) },
  history: { help: 'list the moves played', request: (game) => ({ text: formatHistory(game) }) },
  fen: { help: 'print the position as FEN', request: ({ position }, rules) => ({ text: rules.toFen(position) }) },
  board: { help: 'draw the board again', request: () => 'board' },
  flip: { help: 'turn the board round', request: () => 'flip' },
  help: { help: 'print this list', request: () => ({ text: helpText() }) },
  quit: { help: 'leave', request: () => 'quit' },
};

const helpText = (): string =>
  [
    'Type a move, such as e4, Nf3, O-O or e7e8q, or one of:',
    ...Object.entries(WORDS).map(([word, { help }]) => `  ${word.padEnd(9)}${help}`),
  ].join('\n');

const NOT_A_MOVE = /^(1-0|0-1|1\/2-1\/2|\*|e\.p\.[+#]?|\.*)$/;

/** The words of a line. Move numbers and a result are dropped, so that a game's score can be pasted in. */
export const wordsOf = (line: string): string[] =>
  line
    .split(/\s+/)
    .map((word) => word.replace(/^\d+\.+/, ''))
    .filter((word) => !NOT_A_MOVE.test(word));

export const requestFor = (word: string, game: Game<Variant>, rules: Rules, person: Color | null): Request => {
  const name = word.toLowerCase();
  if (Object.hasOwn(WORDS, name)) return (WORDS[name] as Word).request(game, rules, person);
  const move = word.replace(/^claim:/i, '');
  return { event: { type: 'move', move, claimDraw: move !== word } };
};
