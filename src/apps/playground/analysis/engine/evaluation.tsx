import { createContext, type ReactElement, type ReactNode, use, useState } from 'react';
import { type Color, type Move, type Position, type Rules, toUci, type Variant } from 'tabiya';
import type { ScoredLine } from 'tabiya/engine';
import type { Analysis } from 'tabiya/machines';
import { formatLine, formatScore } from 'tabiya/players';
import { right } from '#either';
import { useLanguage } from '../../setup/language.js';
import { orNull, type Slot } from '../../storage/slot.js';
import { useStored } from '../../storage/use-stored.js';
import { useEvaluation } from './use-evaluation.js';

const PLIES_SHOWN = 10;

const switchSlot: Slot<boolean> = {
  key: 'tabiya.engine',
  noun: 'engine setting',
  read: (text) => right(text !== 'off'),
  write: (isOn) => (isOn ? 'on' : 'off'),
};

interface Findings extends ReturnType<typeof useEvaluation> {
  readonly position: Position<Variant>;
  readonly isOn: boolean;
  readonly toggle: () => void;
}

const FindingsContext = createContext<Findings | null>(null);

interface EngineProps {
  readonly rules: Rules;
  readonly analysis: Analysis<Variant>;
  /** While something else needs the processor. */
  readonly isPaused: boolean;
  readonly children: ReactNode;
}

/** Searches the position on show. What it finds renders the `Verdict` and the `BestLines` inside it, and nothing else. */
export function Engine({ rules, analysis, isPaused, children }: EngineProps): ReactElement {
  const { value, save } = useStored(switchSlot);
  const [isOn, setOn] = useState(value ?? true);
  const found = useEvaluation(rules, analysis, isOn && !isPaused);
  const toggle = (): void => {
    setOn(!isOn);
    save(!isOn);
  };
  return <FindingsContext value={{ ...found, position: analysis.position, isOn, toggle }}>{children}</FindingsContext>;
}

/** White's share of the bar, in percent. Only a forced win fills it. */
function whiteShare({ score, mate }: ScoredLine<Variant>, turn: Color): number {
  const lead = turn === 'white' ? score : -score;
  return Math.round(50 + (mate === null ? 47 * Math.tanh(lead / 550) : 50 * Math.sign(lead)));
}

/** The score, its bar, and the engine's switch. */
export function Verdict(): ReactElement {
  const { result, isDone, position, isOn, toggle } = use(FindingsContext) as Findings;
  // Between positions the bar stays where it was.
  const [kept, keep] = useState(50);
  const share = result ? whiteShare(result, position.turn) : isOn ? kept : 50;
  if (share !== kept) keep(share);
  const score = result && formatScore(result, position.turn);
  return (
    // The search deepens several times a second, which is too often to be read aloud.
    <section className="evaluation" aria-label="Evaluation" aria-live="off" data-on={isOn}>
      <p className="verdict">
        {isOn ? <strong>{score ?? '…'}</strong> : 'No evaluation'}
        {result?.move && ` Depth ${result.depth}${isDone ? '' : '…'}`}
      </p>
      <button type="button" className="switch" role="switch" aria-checked={isOn} onClick={toggle}>
        Engine
      </button>
      {/* biome-ignore lint/a11y/useSemanticElements: a meter element cannot be animated, or styled alike in all browsers. */}
      <div
        className="evaluation-bar"
        role="meter"
        aria-label="White’s advantage"
        aria-valuenow={share}
        aria-valuetext={score ?? 'Not known'}
      >
        <div style={{ scale: `${share / 100} 1` }} />
      </div>
    </section>
  );
}

interface BestLinesProps {
  readonly rules: Rules;
  readonly onPlay: (move: Move<Variant>) => unknown;
}

export function BestLines({ rules, onPlay }: BestLinesProps): ReactElement | null {
  const { result, error, position, isOn } = use(FindingsContext) as Findings;
  const [language] = useLanguage();
  if (!isOn) return null;
  // A language may have no letter for a variant's own piece.
  const write = (line: readonly Move<Variant>[]): string =>
    orNull(() => formatLine(rules, position, line, { language })) ?? formatLine(rules, position, line);
  return (
    <ol className="best-lines" aria-label="Best lines">
      {error && (
        <li>
          <p className="refusal" role="alert">
            {error.message}
          </p>
        </li>
      )}
      {result?.lines.map((one) => {
        const move = one.line[0] as Move<Variant>;
        return (
          <li key={toUci(move)}>
            <button type="button" title="Play this line’s first move" onClick={() => onPlay(move)}>
              <b>{formatScore(one, position.turn)}</b> <span>{write(one.line.slice(0, PLIES_SHOWN))}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
