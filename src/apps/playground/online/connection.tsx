import type { ReactElement, ReactNode } from 'react';
import { type Game, isOver, type Variant } from 'tabiya';
import type { Action, ConnectionState, OnlineGame, OnlineState } from 'tabiya/online';
import { sideName } from '../board/speech.js';
import { Button } from '../shell/button.js';
import { Notice } from '../table/table-panel.js';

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

/** What the view shows while it has no board. */
export const Card = ({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement => (
  <section className="panel card" aria-label="Online">
    <h2 aria-live="polite">{title}</h2>
    {children}
  </section>
);

const ACTION_NAMES: Record<Action['type'], string> = {
  move: 'move',
  resign: 'resignation',
  abort: 'request',
  offerDraw: 'offer',
  acceptDraw: 'answer',
  declineDraw: 'answer',
  claimDraw: 'claim',
  requestTakeback: 'request',
  acceptTakeback: 'answer',
  declineTakeback: 'answer',
  claimAbsence: 'claim',
  offerRematch: 'offer',
  declineRematch: 'answer',
};

interface ConnectionNoticeProps {
  readonly state: OnlineState;
  readonly client: OnlineGame;
  /** Begins again with a new client, once this one has failed. */
  readonly onRestart: () => void;
}

/** A lost connection, and what is waiting for it. */
export function ConnectionNotice({ state, client, onRestart }: ConnectionNoticeProps): ReactElement | null {
  const { connection, pending, canCancel } = state;
  if (connection === 'failed') {
    return (
      <Notice isTrouble text="The server has turned this page away">
        <Button label="Try again" onClick={onRestart} />
      </Notice>
    );
  }
  if (connection !== 'reconnecting') return null;
  const last = pending.at(-1);
  const text = last
    ? `Offline. Your ${ACTION_NAMES[last.type]} will be sent`
    : 'The connection was lost. Trying again…';
  return (
    <Notice isTrouble text={text}>
      {canCancel && <Button label="Cancel" isFinal onClick={client.cancel} />}
      <Button label="Retry" onClick={client.reconnect} />
    </Notice>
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
