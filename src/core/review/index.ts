export { winPercent } from './chances.js';
export { JUDGEMENT_NAGS, type Judgement } from './judgement.js';
export { type Review, type ReviewedMove, reviewGame } from './review-game.js';
export type { ReviewError } from './stations.js';
