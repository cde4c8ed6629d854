import { standard } from '../../src/core/rules/standard.js';
import { type AnalysisKit, createAnalysisKit } from './kit.js';

const kit = /* @__PURE__ */ createAnalysisKit(standard);

// A call marked pure can be dropped from a bundle that does not use it; a property read cannot.
const member = <Name extends keyof AnalysisKit>(name: Name): AnalysisKit[Name] => kit[name];

/** An empty analysis of standard chess. */
export const initialAnalysis = /* @__PURE__ */ member('initialAnalysis');

/**
 * Walks and edits a tree of moves. A refused or foreign event, or one that changes nothing, gives back the same reference.
 *
 * @example analysisReducer(initialAnalysis, { type: 'analysis/play', move: 'e4' })
 */
export const analysisReducer = /* @__PURE__ */ member('analysisReducer');

/** The same step as `analysisReducer`, with the reason for a refusal. */
export const analysisStep = /* @__PURE__ */ member('analysisStep');

/**
 * Starts an analysis from a FEN, or from a copy of a game, which is checked first.
 *
 * @example unwrap(newAnalysis({ game: parsePgn(text)[0] }))
 */
export const newAnalysis = /* @__PURE__ */ member('newAnalysis');

/** The game and the node on show, as compact JSON for `loadAnalysis`. The edits to undo and redo are not kept. */
export const saveAnalysis = /* @__PURE__ */ member('saveAnalysis');

/** Restores a save, or an analysis that was stored as it is, after checking its version, its shape and every move. */
export const loadAnalysis = /* @__PURE__ */ member('loadAnalysis');

/** Every node at which a position stands, main lines first. Default: the position on show. */
export const findNodes = /* @__PURE__ */ member('findNodes');
