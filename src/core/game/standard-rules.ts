import type { Standard } from '../rules/position.js';
import { checkers, describeMove, initialPosition, isUnwinnable, outcome, toPosition } from '../standard-chess.js';
import { standardDefinition } from '../variants/standard.js';
import type { GameRules } from './game-rules.js';

export const standardGameRules: GameRules<Standard> = {
  name: 'standard',
  definition: standardDefinition,
  initialPosition,
  toPosition,
  describeMove,
  checkers,
  outcome,
  isUnwinnable,
};
