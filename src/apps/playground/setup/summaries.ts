import type { Rules } from 'tabiya';

// At most 120 letters each, which is three lines on the narrowest phone.
const SUMMARIES: Readonly<Record<string, string>> = {
  standard: 'Checkmate the other king, by the ordinary rules of chess.',
  chess960: 'The pieces start shuffled. To castle, move the king onto its rook.',
  crazyhouse: 'A piece that you capture joins your pocket, and you may drop it on an empty square instead of moving.',
  atomic: 'A capture explodes, taking the capturer and every neighbour but pawns. Blow up the other king to win.',
  antichess: 'You must capture if you can, and the king is an ordinary piece. Run out of pieces or moves to win.',
  horde: 'White has 36 pawns and no king, and must checkmate. Black must capture them all.',
  kingOfTheHill: 'Win by checkmate, or by bringing your king to one of the four marked squares in the centre.',
  racingKings:
    'Race your king to the marked last rank. No move may give check, and Black draws by arriving straight after.',
  threeCheck: 'Win by checkmate, or by giving check three times.',
  capablanca: 'On ten files, the archbishop moves as a bishop or a knight, and the chancellor as a rook or a knight.',
  gothic:
    'Capablanca’s archbishop (bishop or knight) and chancellor (rook or knight), with every pawn protected at first.',
  gardner: 'Chess on five squares by five, with no castling and no double step for pawns.',
  losAlamos: 'Chess on six squares by six, with no bishops, no castling and no double step for pawns.',
  raumschach: 'Chess in a cube of five levels. Pieces move in any of its planes, and the unicorn through its corners.',
  shatranj: 'The ferz steps one square diagonally, and the alfil leaps two. Win by mate, stalemate or baring the king.',
  shako: 'On ten by ten, the cannon is a rook that captures over a piece. The elephant leaps one or two diagonally.',
  grasshopper: 'A grasshopper moves along a queen’s lines, over one piece and onto the square just behind it.',
};

/** A variant's rules, in a sentence or two. */
export const summaryOf = ({ name }: Rules): string => SUMMARIES[name] ?? '';

const GOALS: Readonly<Record<string, RegExp>> = { kingOfTheHill: /^[de][45]$/, racingKings: /8$/ };

/** Whether a king wins by reaching this square. */
export const isGoal = ({ name }: Rules, square: string): boolean => GOALS[name]?.test(square) ?? false;
