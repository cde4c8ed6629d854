import { standardDefinition } from '../rules/standard.js';
import { checkers, describeMove, initialPosition, isUnwinnable, outcome, toPosition } from '../rules/standard-chess.js';
import type { Standard } from '../values/position.js';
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
