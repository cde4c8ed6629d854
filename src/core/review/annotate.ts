import { newNode, type PgnGame, type PgnNode } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import { unwrap } from '../values/errors.js';
import type { Move } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { type Finding, lacksEvaluation, withHindsight } from './hindsight.js';
import { JUDGEMENT_NAGS } from './judgement.js';
import { costOf } from './review-game.js';
import type { MainLine, Station } from './stations.js';

/** The end of an engine's line is the least searched part of it. */
const LONGEST_LINE = 10;

/** PGN 10: the NAGs from `!` to `?!`, of which a move has at most one. */
const isMoveGlyph = (nag: number): boolean => nag >= 1 && nag <= 6;

/** The NAG that the move from a station has earned. */
function nagAt(stations: readonly Station[], ply: number): number | null {
  const to = stations[ply + 1];
  const judgement = to && costOf(stations[ply]!, to).judgement;
  return judgement ? JUDGEMENT_NAGS[judgement] : null;
}

/** Whether an engine is needed at a station: for its evaluation, or for a line that a marked move would lack. */
export function needsSearch({ nodes }: PgnGame, stations: readonly Station[], ply: number): boolean {
  const [station, to] = [stations[ply]!, stations[ply + 1]];
  if (lacksEvaluation(station)) return true;
  const hasVariation = nodes[station.id]!.children.length > 1;
  return !!to && !hasVariation && (lacksEvaluation(to) || nagAt(stations, ply) !== null);
}

/** The game without its main line's evaluations, and without the NAGs that only repeat what they say. */
export function withoutReview<V extends Variant>(game: PgnGame<V>, stations: readonly Station[]): PgnGame<V> {
  const nodes = [...game.nodes];
  for (const [ply, { id }] of stations.entries()) {
    const earned = ply > 0 ? nagAt(stations, ply - 1) : null;
    nodes[id] = { ...nodes[id]!, evaluation: null, nags: nodes[id]!.nags.filter((nag) => nag !== earned) };
  }
  return { ...game, nodes };
}

export function sanOfLine(rules: Rules, from: Position<Variant>, line: readonly Move<Variant>[]): string[] {
  let position = from;
  return line.map((move) => {
    const played = unwrap(rules.describeMove(position, move));
    position = played.position;
    return played.san;
  });
}

/** Adds a variation to a private copy of the nodes, unless the tree has its first move already. */
function addVariation(nodes: PgnNode[], rules: Rules, { id, position }: Station, { line }: Finding): void {
  const sans = sanOfLine(rules, position, line.slice(0, LONGEST_LINE));
  if (nodes[id]!.children.some((child) => nodes[child]!.san === sans[0])) return;
  let parent = id;
  for (const san of sans) {
    nodes[parent] = { ...nodes[parent]!, children: [...nodes[parent]!.children, nodes.length] };
    parent = nodes.push(newNode(san, parent)) - 1;
  }
}

/**
 * Writes an engine's findings into a game: the evaluations that it lacks, and for each move that they fault, a NAG and
 * the better line. Nothing is taken away, and every node keeps its index.
 *
 * @param findings One for each station, and null where there was no search.
 */
export function annotate<V extends Variant>(
  game: PgnGame<V>,
  { rules, stations: given }: MainLine,
  findings: readonly (Finding | null)[],
): PgnGame<V> {
  const stations = withHindsight(given, findings);
  const nodes = [...game.nodes];
  for (const [ply, station] of stations.entries()) {
    const { id, evaluation, next } = station;
    if (evaluation !== nodes[id]!.evaluation) nodes[id] = { ...nodes[id]!, evaluation };
    const nag = nagAt(stations, ply);
    if (!next || nag === null) continue;
    if (!next.nags.some(isMoveGlyph)) nodes[next.id] = { ...nodes[next.id]!, nags: [nag, ...next.nags] };
    if (findings[ply]) addVariation(nodes, rules, station, findings[ply]);
  }
  return { ...game, nodes };
}
