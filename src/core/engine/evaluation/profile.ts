import { type Board, createBoard } from '../../board/board.js';
import { isOrthodox, type VariantDefinition } from '../../board/definition.js';
import { BLACK, EMPTY, pieceOf, sideOf, WHITE } from '../../board/encoding.js';
import { loadPosition } from '../../board/position/load.js';
import { parseFen } from '../../notation/parse-fen.js';
import { unwrap } from '../../values/errors.js';
import { endgameOf, middlegameOf, OPENING_PHASE, signOf, tapered } from '../score.js';
import { scramble } from '../scramble.js';
import { COUNTER_RANGE, pocketedPiece, vitalSquares, winningCount, winningSquares, winsByShedding } from './goals.js';
import { appraise } from './piece-values.js';
import { KING_ROLE, MATERIAL, PLACEMENT, PLACES, ROLES, ROOK_ROLE } from './terms.js';
import { surveyTerrain, type Terrain } from './terrain.js';
import { weights } from './weights.js';

/** What the engine has worked out about a variant. Tables of pieces are by character code. */
export interface Profile {
  readonly terrain: Terrain;
  readonly roles: Uint8Array;
  /** Numbers the variant's pieces from 0, for tables that must stay small. */
  readonly slots: Uint8Array;
  readonly pieceCount: number;
  /** By `role * 2 + side`: a piece that has the role, or 0. */
  readonly pieceInRole: Uint8Array;
  /** In centipawns, for exchanges. */
  readonly values: Int32Array;
  /** What a piece adds to the phase: 1 for a minor piece, 2 for a rook and 4 for a queen. */
  readonly forces: Uint8Array;
  /** In 256ths. */
  readonly phasePerForce: number;
  /** Where captured pieces come back, there is no endgame. */
  readonly leastPhase: number;
  /** At `cellIndex`: a piece's two hash keys on a square, then its middlegame and endgame worth to White. */
  readonly cells: Int32Array;
  /** By `counter * COUNTER_RANGE + value`: its worth to White. */
  readonly counterWorth: Int32Array;
  /** Whether the aim is to lose material. */
  readonly sheds: boolean;
  /** Whether a capture wins what it takes and risks only the piece that takes. */
  readonly hasPlainExchanges: boolean;
  /** Whether every piece attacks along open lines, so that only an attacked piece can uncover an attack. */
  readonly hasPlainLines: boolean;
  /** Whether a pawn can become enough for a passed one to count. Its bonus would keep it from becoming a mere ferz. */
  readonly prizesPassers: boolean;
  /** Whether the standard endgames are drawn and won as usual. */
  readonly hasUsualEndgames: boolean;
}

export const cellIndex = (size: number, piece: number, square: number): number => (piece * size + square) * 4;

const EXCHANGE_VALUES = [100, 325, 325, 500, 975, 0];
const FORCES = [0, 1, 1, 2, 4, 0];
const KING_VALUE = 20_000;

// These are set by judgement, for want of games in the variants that need them.
const SHED_PIECE = 60;
const pocketWorth = (value: number): number => Math.round(value * 0.85) + 15;
const goalWorth = (stepsAway: number): number => Math.round(700 * 0.45 ** (stepsAway - 1));
const WALKING_STEP = 20;
const RACING_STEP = 150;

function valueCounters(board: Board, values: Int32Array): Int32Array {
  const worth = new Int32Array(board.counters.length * COUNTER_RANGE);
  for (const counter of board.counters.keys()) {
    const piece = pocketedPiece(board, counter);
    const goal = winningCount(board, counter);
    for (let count = 0; count < COUNTER_RANGE; count++) {
      const held = piece === EMPTY ? 0 : signOf(sideOf(piece)) * count * pocketWorth(values[piece]!);
      const progress = goal ? signOf(goal.side) * goalWorth(Math.abs(goal.count - count)) : 0;
      worth[counter * COUNTER_RANGE + count] = held + progress;
    }
  }
  return worth;
}

function fillCells(
  board: Board,
  { terrain, roles, cells, sheds }: Profile,
  piece: number,
  worth: number,
  goals: readonly number[],
): void {
  const { size } = board.geometry;
  const side = sideOf(piece);
  const role = roles[piece]!;

  // With no pawns to shelter behind, nothing keeps a king from running for its goal.
  const stepWorth = board.squares.some((occupant) => occupant !== EMPTY && !roles[occupant])
    ? WALKING_STEP
    : RACING_STEP;
  for (let square = 0; square < size; square++) {
    const stepsAway = Math.min(...goals.map((goal) => terrain.distances[square * size + goal]!));
    const bonus = goals.length ? (goalWorth(stepsAway) - stepWorth * stepsAway) >> (role === KING_ROLE ? 0 : 2) : 0;
    const placement = weights[PLACEMENT + role * PLACES + terrain.places[square * 2 + side]!]!;
    const score = sheds && role !== KING_ROLE ? tapered(-SHED_PIECE, -SHED_PIECE) : worth + placement;
    const index = cellIndex(size, piece, square);
    cells[index] = scramble(index, 1);
    cells[index + 1] = scramble(index, 2);
    cells[index + 2] = signOf(side) * (middlegameOf(score) + bonus);
    cells[index + 3] = signOf(side) * (endgameOf(score) + bonus);
  }
}

function study(definition: VariantDefinition): Profile {
  const board = createBoard(definition);
  loadPosition(board, unwrap(parseFen(board, definition.start)));
  const pieces = Object.keys(definition.pieces).flatMap((letter) =>
    [WHITE, BLACK].map((side) => pieceOf(letter.charCodeAt(0), side)),
  );
  const appraisals = pieces.map((piece) => appraise(board, piece));
  const roles = new Uint8Array(128);
  const slots = new Uint8Array(128);
  const forces = new Uint8Array(128);
  const values = new Int32Array(128);
  const pieceInRole = new Uint8Array(ROLES * 2);
  pieces.forEach((piece, slot) => {
    const { role, value } = appraisals[slot]!;
    roles[piece] = role;
    slots[piece] = slot;
    forces[piece] = FORCES[role]!;
    values[piece] = role === KING_ROLE ? KING_VALUE : (value ?? EXCHANGE_VALUES[role]!);
    pieceInRole[role * 2 + sideOf(piece)] ||= piece;
  });

  const vital = vitalSquares(board);
  for (const square of vital) values[board.squares[square]!] = KING_VALUE;
  const sheds = winsByShedding(board, WHITE) && winsByShedding(board, BLACK);
  const startingForce = board.squares.reduce((sum, occupant) => sum + forces[occupant]!, 0) || 1;
  const profile: Profile = {
    terrain: surveyTerrain(board.geometry),
    roles,
    slots,
    pieceCount: pieces.length,
    pieceInRole,
    values,
    forces,
    phasePerForce: Math.ceil((OPENING_PHASE * 256) / startingForce),
    leastPhase: board.hooks.drops ? OPENING_PHASE : 0,
    cells: new Int32Array(cellIndex(board.geometry.size, 128, 0)),
    counterWorth: valueCounters(board, values),
    sheds,
    hasPlainExchanges: !sheds && !board.hooks.isKingAttacked,
    hasPlainLines: !definition.derived?.irregularKinds.length,
    prizesPassers: !!definition.pawns?.promotions.some(
      (letter) => values[letter.charCodeAt(0)]! >= EXCHANGE_VALUES[ROOK_ROLE]!,
    ),
    hasUsualEndgames:
      isOrthodox(definition) && appraisals.every(({ role, value }) => value === null || role >= ROOK_ROLE),
  };
  pieces.forEach((piece, slot) => {
    const { role, value } = appraisals[slot]!;
    // A value is on the customary scale, so it stretches the fitted worth of the piece's role.
    const stretch = value === null ? 1 : value / (EXCHANGE_VALUES[role]! || 1);
    const material = weights[MATERIAL + role]!;
    fillCells(
      board,
      profile,
      piece,
      tapered((middlegameOf(material) * stretch) | 0, (endgameOf(material) * stretch) | 0),
      winningSquares(board, piece, vital),
    );
  });
  return profile;
}

const profiles = /* @__PURE__ */ new WeakMap<VariantDefinition, Profile>();

/** A variant's profile, worked out on first use. */
export function profileOf(definition: VariantDefinition): Profile {
  const profile = profiles.get(definition) ?? study(definition);
  profiles.set(definition, profile);
  return profile;
}
