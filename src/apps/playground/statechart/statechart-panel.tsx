import { memo, type ReactElement, useState } from 'react';
import type { GameStatus } from 'tabiya';
import type { GameStateOptions } from 'tabiya/react';
import type { AnyStateMachine } from 'xstate';
import { Button } from '../shell/button.js';
import { Diagram } from './diagram.js';
import type { LogEntry } from './use-event-log.js';

const LogLine = memo(
  ({ entry: { type, detail, from, to, refusal } }: { readonly entry: LogEntry }): ReactElement => (
    <li data-refused={refusal !== null} title={refusal ?? undefined}>
      <code>{type}</code> <span className="log-detail">{detail}</span>{' '}
      <span className="log-outcome">{to === null ? (refusal ? 'refused' : 'no change') : `${from} → ${to}`}</span>
    </li>
  ),
);

export type Inspector = Pick<GameStateOptions, 'inspect'>;

/** The inspector's own way cuts a value short by writing into it, which a frozen game does not allow. */
const serialize = <Event,>(event: Event): Event => JSON.parse(JSON.stringify(event));

interface StatechartPanelProps {
  readonly machine: AnyStateMachine;
  readonly status: GameStatus;
  readonly log: readonly LogEntry[];
  readonly inspector: Inspector | null;
  readonly onInspect: (inspector: Inspector | null) => void;
}

export default function StatechartPanel({
  machine,
  status,
  log,
  inspector,
  onInspect,
}: StatechartPanelProps): ReactElement {
  const [failure, setFailure] = useState<string | null>(null);
  // Until this runs, the inspector's code is not even loaded.
  const inspect = (): Promise<void> =>
    import('@statelyai/inspect').then(
      ({ createBrowserInspector }) => onInspect(createBrowserInspector({ serialize })),
      (error) => setFailure(`The inspector could not be loaded: ${error}`),
    );
  return (
    <section className="panel statechart-panel" aria-label="Statechart">
      <div className="panel-head">
        <div>
          <p className="eyebrow">Live from gameMachine</p>
          <h2>Statechart</h2>
        </div>
        <div className="inspect">
          {inspector ? (
            <Button label="Stop inspecting" icon="close" isFinal onClick={() => onInspect(null)} />
          ) : (
            <Button label="Stately inspector" icon="external" isFinal onClick={inspect} />
          )}
          <p role="status">{failure ?? `${inspector ? 'Sending' : 'Sends'} this game to stately.ai`}</p>
        </div>
      </div>
      <Diagram machine={machine} current={status} previous={log.find(({ to }) => to !== null)?.from ?? null} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus */}
      <section className="event-log" aria-label="Events" tabIndex={0}>
        {log.length === 0 ? (
          <p className="empty">Events appear here as they reach the machine.</p>
        ) : (
          <ol>
            {log.map((entry) => (
              <LogLine key={entry.id} entry={entry} />
            ))}
          </ol>
        )}
      </section>
    </section>
  );
}
