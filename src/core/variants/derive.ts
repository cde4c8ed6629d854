import { startingRank } from '../board/castling-rights.js';
import { isRoyal, type VariantDefinition } from '../board/definition.js';
import { BLACK, KING, letterOf, PAWN, pieceOf, WHITE } from '../board/encoding.js';
import { castlesOntoRook } from '../board/generator/castling.js';
import type { Derived, VariantHooks } from '../board/hooks.js';
import { addShuffledRight } from '../board/position/castling-field.js';
import { directionsOf } from '../board/steps.js';
import { whyIllegalInVariant } from '../notation/illegal-causes.js';
import { hasIrregularMan } from '../unwinnable/men.js';
import { isLockedByPawns } from '../unwinnable/pawn-wall.js';
import { type Movement, standardPieces } from '../values/pieces.js';
import { isBare } from './census.js';
import { withEndings } from './derived/endings.js';
import { whyNoFairyMove } from './derived/fairy-causes.js';
import { safetyTrialFor } from './derived/safety-trial.js';
import { isIrregular, shapeRays } from './derived/shape-rays.js';

const kindsThat = ({ pieces }: VariantDefinition, holds: (movement: Movement) => unknown): number[] =>
  Object.entries(pieces).flatMap(([letter, { moves }]) => (moves.some(holds) ? letter.charCodeAt(0) : []));

/** Whether mate is the only way to win, and comes from the pieces on the board alone. */
const winsOnlyByMate = ({ royal = 'both' }: VariantDefinition, hooks: VariantHooks): boolean =>
  royal === 'both' && !(hooks.ending || hooks.noMoves || hooks.drops || hooks.afterMove || hooks.isKingAttacked);

const hasUsualBoardAndMen = ({ board: { files, ranks, levels = 1 }, pieces }: VariantDefinition): boolean =>
  levels === 1 &&
  Math.min(files, ranks) > 3 &&
  Object.entries(standardPieces).every(
    ([letter, { moves }]) => JSON.stringify(pieces[letter]?.moves ?? moves) === JSON.stringify(moves),
  );

function hasPawnsAtHome(definition: VariantDefinition, side: number): boolean {
  const retreats = definition.pieces.p?.moves.some((movement) =>
    directionsOf(movement, WHITE).some(([, ranks, levels]) => ranks < 0 || (levels < 0 && !!definition.board.levels)),
  );
  return retreats || startingRank(definition, side).includes(letterOf(pieceOf(PAWN, side)));
}

/** Every variant's hooks get the same shape, which keeps the generator's reads of them fast. */
function inOneShape(hooks: VariantHooks): VariantHooks {
  const { extra, drops, restriction, afterMove, isKingAttacked, safetyTrial } = hooks;
  const { ending, noMoves, cannotWin, isDead, impossibility } = hooks;
  return {
    extra,
    drops,
    restriction,
    afterMove,
    isKingAttacked,
    safetyTrial,
    ending,
    noMoves,
    cannotWin,
    isDead,
    impossibility,
  } as VariantHooks;
}

const never = (): boolean => false;

function derive(definition: VariantDefinition): Derived {
  const given = withEndings(definition);
  const irregularKinds = kindsThat(definition, isIrregular);
  const hoppers = kindsThat(definition, ({ hop }) => hop);
  const onlyMates = winsOnlyByMate(definition, given);
  const isOrthodox = onlyMates && !given.restriction && hasUsualBoardAndMen(definition);
  // Two kings that attack along open lines do so alike, so one that gave check would stand in check itself.
  const isBareKingHarmless = onlyMates && !irregularKinds.includes(KING);
  const proofs: VariantHooks = isOrthodox
    ? { isDead: (board) => isLockedByPawns(board) && !hasIrregularMan(board) }
    : { isDead: never, cannotWin: isBareKingHarmless ? isBare : never };
  const safetyTrial = safetyTrialFor(given, hoppers);
  return {
    hooks: inOneShape({ ...proofs, ...given, safetyTrial }),
    ...(definition.castling?.shuffled && { addRight: addShuffledRight }),
    isOrthodox,
    irregularKinds,
    forwardKinds: kindsThat(definition, ({ directions = 'all', region }) => directions !== 'all' || region),
    royals: [WHITE, BLACK].map((side) => isRoyal(definition, side)),
    hasPawnsAtHome: [WHITE, BLACK].map((side) => hasPawnsAtHome(definition, side)),
    castlesOntoRook,
    shapeRays,
    whyIllegal: whyIllegalInVariant,
    whyNoMove: whyNoFairyMove,
  };
}

/** A copy of a definition that a board can be made from. What is derived is not enumerable, so no spread keeps it. */
export const withDerived = (definition: VariantDefinition): VariantDefinition =>
  Object.defineProperty({ ...definition }, 'derived', { value: derive(definition) });
