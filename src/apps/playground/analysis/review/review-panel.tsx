import { type ReactElement, useMemo } from 'react';
import type { Color, Rules, Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { nagSymbol, pathTo } from 'tabiya/pgn';
import { JUDGEMENT_NAGS, type Judgement, type Review, reviewGame } from 'tabiya/review';
import { sideName } from '../../board/speech.js';
import { Button } from '../../shell/button.js';
import type { Spelling } from '../moves/spelling.js';
import { moveNumber, pliesBefore } from '../wording.js';
import { Graph, type Point } from './graph.js';
import type { Reviewing } from './use-review.js';

const PLURALS: Readonly<Record<Judgement, string>> = {
  inaccuracy: 'Inaccuracies',
  mistake: 'Mistakes',
  blunder: 'Blunders',
};

/** Where a position has no evaluation, the graph runs level. */
function pointsOf({ moves, startWinPercent }: Review, firstPly: number, spelling: Spelling): Point[] {
  let percent = startWinPercent ?? 50;
  const start = { id: 0, percent, judgement: null, label: 'Starting position' };
  const points = moves.map(({ id, san, judgement, winPercent }, index) => {
    percent = winPercent ?? percent;
    const move = `${moveNumber(firstPly + index)} ${spelling.get(san) ?? san}`;
    return { id, percent, judgement, label: judgement ? `${move}, ${judgement}` : move };
  });
  return [start, ...points];
}

function SideSummary({ review, color }: { readonly review: Review | null; readonly color: Color }): ReactElement {
  const accuracy = review?.accuracy[color] ?? null;
  return (
    <div className="accuracy" data-color={color}>
      <p title={`${sideName(color)}’s accuracy`}>
        {sideName(color)} <strong>{accuracy === null ? '–' : `${Math.round(accuracy)}%`}</strong>
      </p>
      <p>
        {accuracy === null
          ? 'Accuracy'
          : (Object.keys(PLURALS) as Judgement[]).map((judgement) => (
              <span key={judgement} data-verdict={JUDGEMENT_NAGS[judgement]} title={PLURALS[judgement]}>
                {review?.counts[color][judgement]}
                <b aria-hidden="true">{nagSymbol(JUDGEMENT_NAGS[judgement])}</b>
                <span className="spoken">{PLURALS[judgement]}</span>
              </span>
            ))}
      </p>
    </div>
  );
}

interface ReviewPanelProps extends Reviewing {
  readonly rules: Rules;
  readonly analysis: Analysis<Variant>;
  readonly spelling: Spelling;
  readonly onShow: (node: number) => unknown;
}

/** The graph and both accuracies, from whatever evaluations the game has. Its size is the same with none. */
export function ReviewPanel({ rules, analysis, spelling, progress, start, onShow }: ReviewPanelProps): ReactElement {
  const { game, node } = analysis;
  const hasMoves = game.nodes.length > 1;
  const { review, points } = useMemo(() => {
    const reviewed = game.nodes.some(({ evaluation }) => evaluation) ? reviewGame(game, { variants: [rules] }) : null;
    const found = reviewed?._tag === 'Right' ? reviewed.right : null;
    return { review: found, points: found ? pointsOf(found, pliesBefore(game.start), spelling) : [] };
  }, [game, rules, spelling]);
  // In a variation, the graph shows where it left the main line.
  const current = pathTo(game, node).filter((id, index) => id === points[index + 1]?.id).length;

  return (
    <section className="review" aria-label="Review">
      {progress ? (
        <label className="graph is-empty">
          {progress.done} of {progress.total} positions
          <progress value={progress.done} max={progress.total || 1} />
        </label>
      ) : points.length > 1 ? (
        <Graph points={points} current={current} onShow={onShow} />
      ) : (
        <p className="graph is-empty">Review finds the mistakes in a game, and shows how it swung.</p>
      )}
      <SideSummary review={review} color="white" />
      <Button label="Review" icon="search" disabled={!hasMoves || progress !== null} onClick={start} />
      <SideSummary review={review} color="black" />
    </section>
  );
}
