// Where each table of the evaluation starts in the list of weights.

/** A role is the standard piece whose weights a piece uses. */
export const PAWN_ROLE = 0;
export const KNIGHT_ROLE = 1;
export const BISHOP_ROLE = 2;
export const ROOK_ROLE = 3;
export const QUEEN_ROLE = 4;
export const KING_ROLE = 5;
export const ROLES = 6;

/** Any board is scaled to this many files and rows. Rows are counted from a side's own end. */
export const ROWS = 8;
export const PLACES = 64;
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
export const FROM_ENEMY_KING = BEHIND_PAWN + ROLES;
export const SECOND_PIECE = FROM_ENEMY_KING + ROLES;

export const PAWN_ON_BISHOP_SHADE = SECOND_PIECE + ROLES;
export const RAM_ON_BISHOP_SHADE = PAWN_ON_BISHOP_SHADE + 1;
export const MAY_CASTLE = RAM_ON_BISHOP_SHADE + 1;
export const TEMPO = MAY_CASTLE + 1;
export const UNDEFENDED_PAWN = TEMPO + 1;
/** Attacked by both sides, and not by an enemy pawn. */
export const CONTESTED_SQUARE = UNDEFENDED_PAWN + 1;

/** What threatens: a pawn, a minor piece, a rook, a pawn's next step, anything if undefended, and two against one. */
export const THREAT_KINDS = 6;
/** By whether the attacker is to move, the kind, and the victim's role. */
export const THREAT = CONTESTED_SQUARE + 1;

// By whether an enemy pawn is on the file ahead.
export const ISOLATED = THREAT + 2 * THREAT_KINDS * ROLES;
export const BACKWARD = ISOLATED + 2;
export const DOUBLED = BACKWARD + 2;

// By row.
export const SUPPORTED = DOUBLED + 2;
export const PHALANX = SUPPORTED + ROWS;
export const CANDIDATE = PHALANX + ROWS;
export const PASSED = CANDIDATE + ROWS;
export const PASSER_BLOCKED = PASSED + ROWS;
export const PASSER_FREE = PASSER_BLOCKED + ROWS;
export const PASSER_CLEAR_ROAD = PASSER_FREE + ROWS;
export const PASSER_ESCORTED = PASSER_CLEAR_ROAD + ROWS;
export const OWN_ROOK_BEHIND = PASSER_ESCORTED + ROWS;
export const ENEMY_ROOK_BEHIND = OWN_ROOK_BEHIND + ROWS;
export const PASSER_OWN_KING = ENEMY_ROOK_BEHIND + ROWS;
export const PASSER_ENEMY_KING = PASSER_OWN_KING + ROWS;
export const PASSER_OUTRUNS_KING = PASSER_ENEMY_KING + ROWS;

// By the ranks from the king to the nearest pawn on a file, the last for none. Two are first by the file from the edge.
export const SHELTER = PASSER_OUTRUNS_KING + 1;
export const STORM = SHELTER + 4 * ROWS;
export const KING_FILE_SHELTER = STORM + 4 * ROWS;
export const BLOCKED_STORM = KING_FILE_SHELTER + ROWS;
export const FILES_FROM_PAWNS = BLOCKED_STORM + ROWS;

// These add up to the danger to a king, which counts by its square in the middlegame. The first three are by role.
export const KING_ATTACKER = FILES_FROM_PAWNS + 1;
export const KING_ZONE_ATTACK = KING_ATTACKER + ROLES;
export const SAFE_CHECK = KING_ZONE_ATTACK + ROLES;
export const WEAK_KING_SQUARE = SAFE_CHECK + ROLES;
export const BARE_KING_FILE = WEAK_KING_SQUARE + 1;
export const ATTACKER_TO_MOVE = BARE_KING_FILE + 1;
export const QUEENLESS_ATTACK = ATTACKER_TO_MOVE + 1;
export const QUEEN_ATTACK = QUEENLESS_ATTACK + 1;

// These add up to the share of its endgame lead that a side can expect to keep.
/** By how many pawns it has, up to 7. */
export const WINNING_PAWNS = QUEEN_ATTACK + 1;
export const PAWNS_ON_ONE_WING = WINNING_PAWNS + ROWS;
export const HAS_PASSER = PAWNS_ON_ONE_WING + 1;
/** By whether there are other pieces. */
export const OPPOSITE_BISHOPS = HAS_PASSER + 1;
/** By the force that both sides have: none, a minor piece's, a rook's. */
export const EVEN_ENDING = OPPOSITE_BISHOPS + 2;

export const TERMS = EVEN_ENDING + 3;
