// Where each table of the evaluation starts in the list of weights.

/** A role is the standard piece whose weights a piece uses. */
export const PAWN_ROLE = 0;
export const KNIGHT_ROLE = 1;
export const BISHOP_ROLE = 2;
export const ROOK_ROLE = 3;
export const QUEEN_ROLE = 4;
export const KING_ROLE = 5;
export const ROLES = 6;

/** Any board is scaled to this many rows, counted from a side's own end, and half as many files from the edge. */
export const ROWS = 8;
export const PLACES = 32;
export const MOBILITY_STEPS = 16;

/** By role. */
export const MATERIAL = 0;
/** By role, row and file. */
export const PLACEMENT = MATERIAL + ROLES;
/** By role from the knight to the queen, and safe squares attacked. */
export const MOBILITY = PLACEMENT + ROLES * PLACES;

// By role.
export const OPEN_FILE = MOBILITY + 4 * MOBILITY_STEPS;
export const HALF_OPEN_FILE = OPEN_FILE + ROLES;
export const OUTPOST = HALF_OPEN_FILE + ROLES;
export const BEHIND_PAWN = OUTPOST + ROLES;
export const PER_OWN_PAWN = BEHIND_PAWN + ROLES;

export const BISHOP_PAIR = PER_OWN_PAWN + ROLES;
export const PAWN_ON_BISHOP_SHADE = BISHOP_PAIR + 1;
export const MAY_CASTLE = PAWN_ON_BISHOP_SHADE + 1;
export const TEMPO = MAY_CASTLE + 1;

/** By whether the attacker is to move, what attacks (a pawn, a minor piece, a rook, anything undefended), and victim. */
export const THREAT = TEMPO + 1;

// By whether an enemy pawn is on the file ahead.
export const ISOLATED = THREAT + 2 * 4 * ROLES;
export const BACKWARD = ISOLATED + 2;
export const DOUBLED = BACKWARD + 2;

// By row.
export const SUPPORTED = DOUBLED + 2;
export const PHALANX = SUPPORTED + ROWS;
export const CANDIDATE = PHALANX + ROWS;
export const PASSED = CANDIDATE + ROWS;
export const PASSER_BLOCKED = PASSED + ROWS;
export const PASSER_FREE = PASSER_BLOCKED + ROWS;
export const PASSER_OWN_KING = PASSER_FREE + ROWS;
export const PASSER_ENEMY_KING = PASSER_OWN_KING + ROWS;
export const PASSER_OUTRUNS_KING = PASSER_ENEMY_KING + ROWS;

/** By whether it is the king's own file, and the ranks from the king to its nearest pawn there; the last for none. */
export const SHELTER = PASSER_OUTRUNS_KING + 1;
/** By whether it is blocked, and the ranks from the king to the nearest enemy pawn. */
export const STORM = SHELTER + 2 * ROWS;

// The rest add up to the danger to a king, which counts by its square in the middlegame. The first three are by role.
export const KING_ATTACKER = STORM + 2 * ROWS;
export const KING_ZONE_ATTACK = KING_ATTACKER + ROLES;
export const SAFE_CHECK = KING_ZONE_ATTACK + ROLES;
export const WEAK_KING_SQUARE = SAFE_CHECK + ROLES;
export const BARE_KING_FILE = WEAK_KING_SQUARE + 1;
export const QUEENLESS_ATTACK = BARE_KING_FILE + 1;
export const ANY_ATTACK = QUEENLESS_ATTACK + 1;

export const TERMS = ANY_ATTACK + 1;
