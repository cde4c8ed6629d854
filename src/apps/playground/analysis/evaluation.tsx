import { type ReactElement, useState } from 'react';
import { type Color, type Move, type Rules, toUci, type Variant } from 'tabiya';
import type { ScoredLine } from 'tabiya/engine';
import type { Analysis } from 'tabiya/machines';
import { formatLine, formatScore } from 'tabiya/players';
import { right } from '#either';
import type { Slot } from '../storage/slot.js';
import { useStored } from '../storage/use-stored.js';
import { useEvaluation } from './use-evaluation.js';

const PLIES_SHOWN = 10;

const switchSlot: Slot<boolean> = {
  key: 'tabiya.engine',
  noun: 'engine setting',
  read: (text) => right(text !== 'off'),
  write: (isOn) => (isOn ? 'on' : 'off'),
};

/** White's share of the bar, in percent. Only a forced win fills it. */
function whiteShare({ score, mate }: ScoredLine<Variant>, turn: Color): number {
  const lead = turn === 'white' ? score : -score;
  return Math.round(50 + (mate === null ? 47 * Math.tanh(lead / 550) : 50 * Math.sign(lead)));
}

interface EvaluationProps {
  readonly rules: Rules;
  readonly analysis: Analysis<Variant>;
  readonly onPlay: (move: Move<Variant>) => unknown;
}

function Findings({ rules, analysis, onPlay }: EvaluationProps): ReactElement {
  const { result, error, isDone } = useEvaluation(rules, analysis);
  const { position } = analysis;
  // Between positions the bar stays where it was.
  const [kept, keep] = useState(50);
  const share = result ? whiteShare(result, position.turn) : kept;
  if (share !== kept) keep(share);
  const score = result && formatScore(result, position.turn);
  return (
    <>
      <p className="verdict">
        <strong>{score ?? '…'}</strong>{' '}
        <span className="muted">{result?.move && `Depth ${result.depth}${isDone ? '' : '…'}`}</span>
      </p>
      {/* biome-ignore lint/a11y/useSemanticElements: a meter element cannot be animated, or styled alike in all browsers. */}
      <div
        className="evaluation-bar"
        role="meter"
        aria-label="White’s advantage"
        aria-valuenow={share}
        aria-valuetext={score ?? 'Not known yet'}
      >
        <div style={{ scale: `${share / 100} 1` }} />
      </div>
      <p className="refusal" role="alert">
        {error?.message}
      </p>
      <ol className="best-lines" aria-label="Best lines">
        {result?.lines.map((one) => {
          const move = one.line[0] as Move<Variant>;
          return (
            <li key={toUci(move)}>
              <button type="button" title="Play this line’s first move" onClick={() => onPlay(move)}>
                <b>{formatScore(one, position.turn)}</b>{' '}
                <span>{formatLine(rules, position, one.line.slice(0, PLIES_SHOWN))}</span>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

/** The engine's view of the position on show: a score, a bar and the best lines. */
export function Evaluation(props: EvaluationProps): ReactElement {
  const { value, save } = useStored(switchSlot);
  const [isOn, setOn] = useState(value ?? true);
  const toggle = (): void => {
    setOn(!isOn);
    save(!isOn);
  };
  return (
    <section className="evaluation" aria-label="Evaluation">
      <button type="button" className="switch" role="switch" aria-checked={isOn} onClick={toggle}>
        Engine
      </button>
      {isOn ? <Findings key={props.rules.name} {...props} /> : <p className="verdict muted">No evaluation</p>}
    </section>
  );
}
