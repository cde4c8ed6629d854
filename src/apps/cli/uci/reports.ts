import { toUci, type Variant } from 'tabiya';
import type { ScoredLine, SearchResult } from 'tabiya/engine';

const scoreOf = ({ score, mate }: ScoredLine<Variant>): string => (mate === null ? `cp ${score}` : `mate ${mate}`);

export function infoLines(result: SearchResult<Variant>, elapsed: number): string[] {
  const { lines, selectiveDepth, nodes } = result;
  if (lines.length === 0) return [`info depth 0 score ${scoreOf(result)}`];
  const effort = `nodes ${nodes} nps ${Math.round((1000 * nodes) / Math.max(1, elapsed))} time ${Math.round(elapsed)}`;
  // A weak level's move need not be its best, and a GUI expects the line of the move that is played.
  return (lines.length === 1 ? [result] : lines).map(
    (one, rank) =>
      `info depth ${one.depth} seldepth ${selectiveDepth} multipv ${rank + 1} score ${scoreOf(one)} ${effort} pv ${one.line.map(toUci).join(' ')}`,
  );
}

export function bestMoveLine(result: SearchResult<Variant> | null): string {
  const [move, reply] = result?.line ?? [];
  return `bestmove ${move ? toUci(move) : '0000'}${reply ? ` ponder ${toUci(reply)}` : ''}`;
}
