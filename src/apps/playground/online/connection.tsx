import type { ReactElement, ReactNode } from 'react';
import { type Game, isOver, type Variant } from 'tabiya';
import type { ConnectionState, OnlineState } from 'tabiya/online';
import { sideName } from '../board/speech.js';
import { Button } from '../shell/buttons.js';

const TITLES: Record<ConnectionState, string> = {
  connecting: 'Connecting…',
  synchronising: 'Catching up…',
  live: 'Connected',
  reconnecting: 'Reconnecting…',
  failed: 'Disconnected',
  closed: 'Disconnected',
};

/** Why no game has arrived yet. A browser is not told that a socket was refused for its origin, so that is a hint. */
export const troubleEntering = (state: OnlineState | null): string | null =>
  state?.refusal?.message ??
  (state?.connection === 'reconnecting'
    ? `Still trying to connect. The server may be down, or may need --origin ${location.origin}`
    : null);

interface ConnectionNoticeProps {
  readonly state: OnlineState;
  readonly onRetry: () => void;
}

/** A lost connection, said beside the board, since on a phone its panel is out of sight. */
export function ConnectionNotice({ state, onRetry }: ConnectionNoticeProps): ReactElement | null {
  const { connection, refusal, pending } = state;
  if (connection !== 'reconnecting' && connection !== 'failed') return null;
  const unsent = pending.some(({ type }) => type === 'move') ? 'Your move' : 'What you asked for';
  return (
    <div className="prompt is-trouble">
      <p role="alert">
        {refusal?.message ?? 'The connection was lost'}.{connection === 'reconnecting' && ' Trying again…'}
        {pending.length > 0 && ` ${unsent} will be sent once it is back.`}
      </p>
      {connection === 'failed' && <Button label="Try again" onClick={onRetry} />}
    </div>
  );
}

interface ConnectionPanelProps {
  readonly state: OnlineState;
  readonly game: Game<Variant>;
  readonly children: ReactNode;
}

/** The connection's state, and who is at the table. */
export function ConnectionPanel({ state, game, children }: ConnectionPanelProps): ReactElement {
  const { connection, color, table } = state;
  const isLive = connection === 'live';
  return (
    <section className="panel connection-panel" aria-label="Connection">
      <div className="game-status">
        <p className="eyebrow">{color ? `You play ${sideName(color)}` : 'You are watching'}</p>
        <h2 data-connection={connection} aria-live="polite">
          {TITLES[connection]}
        </h2>
      </div>
      <ul className="attendance" aria-live="polite">
        {(['white', 'black'] as const).map((side) => {
          const presence = table?.presence[side];
          return (
            <li key={side}>
              <span className="muted">{sideName(side)}</span>
              <bdi>{game.players[side]?.name ?? 'Open seat'}</bdi>
              {presence && isLive && !isOver(game) && (
                <span className="chip" data-away={!presence.connected}>
                  {presence.connected ? 'Here' : 'Away'}
                </span>
              )}
            </li>
          );
        })}
      </ul>
      {children && <div className="panel-body">{children}</div>}
    </section>
  );
}
