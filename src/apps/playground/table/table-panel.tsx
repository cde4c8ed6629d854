import type { ReactElement, ReactNode } from 'react';
import { printResult } from '../board/speech.js';

interface NoticeProps {
  /** At most about 70 letters beside one button, or 40 beside two, so that it fits the narrowest phone. */
  readonly text: ReactNode;
  readonly isTrouble?: boolean;
  /** The buttons that answer it. */
  readonly children?: ReactNode;
}

/** Something that the table has to say or ask, for the `notices` of a `TablePanel`. */
export const Notice = ({ text, isTrouble = false, children }: NoticeProps): ReactElement => (
  <div className={isTrouble ? 'prompt is-trouble' : 'prompt'}>
    <p role={isTrouble ? 'alert' : 'status'}>{text}</p>
    {children}
  </div>
);

interface TablePanelProps {
  readonly label: string;
  /** The small line above the headline. */
  readonly eyebrow: string;
  readonly headline: string;
  /** As PGN writes it. */
  readonly result: string;
  /** Each a `Notice`, the most urgent first. Only the first is shown. */
  readonly notices?: ReactNode;
  /** What stands in their place while there is none. */
  readonly caption: ReactNode;
  /** Why the last thing that was tried was refused. */
  readonly refusal: string | undefined;
  /** It takes the height that is left, and scrolls. */
  readonly moves: ReactNode;
  readonly stepper: ReactNode;
  /** What a screen reader is told whenever it changes. */
  readonly spoken: string;
  /** The rest, such as a `panel-body` and a `panel-foot`. */
  readonly children: ReactNode;
}

/**
 * The panel that goes with a board in a `workspace`. What comes and goes has a place of a fixed size, so it moves
 * nothing, and on any screen that place and the stepper are in view with the board.
 */
export function TablePanel(props: TablePanelProps): ReactElement {
  const { label, eyebrow, headline, result, notices, caption, refusal, moves, stepper, spoken, children } = props;
  return (
    <section className="panel game-panel" aria-label={label}>
      <div className="table-head">
        <div className="game-status" data-over={result !== '*'}>
          <p className="eyebrow">{eyebrow}</p>
          <h2 title={headline}>{headline}</h2>
          {result !== '*' && <p className="result">{printResult(result)}</p>}
        </div>
        <div className="notices" aria-live="polite">
          {notices}
          <div className="caption">{caption}</div>
        </div>
        <p className="refusal" role="alert">
          {refusal}
        </p>
      </div>
      <div className="table-moves">{moves}</div>
      {stepper}
      {children}
      <p className="spoken" aria-live="polite" aria-atomic="true">
        {spoken}
      </p>
    </section>
  );
}
