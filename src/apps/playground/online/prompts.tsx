import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Color, Game, Variant } from 'tabiya';
import type { Action, Table } from 'tabiya/online';
import { sideName } from '../board/speech.js';
import { textOf } from '../setup/game-fields.js';
import { Button } from '../shell/buttons.js';
import { lastName } from './seats.js';
import { hashOf } from './session.js';

/** What the view shows while it has no board. */
export const Card = ({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement => (
  <section className="panel card" aria-label="Online">
    <h2 aria-live="polite">{title}</h2>
    {children}
  </section>
);

export const NameField = (): ReactElement => (
  <label className="field">
    <span>Your name, which everyone with the link sees</span>
    <input name="name" defaultValue={lastName()} placeholder="Anonymous" maxLength={40} autoComplete="nickname" />
  </label>
);

interface InvitationProps {
  readonly game: Game<Variant>;
  readonly onJoin: (name: string) => void;
}

/** Opening a link takes no seat, so that one can be looked at, or watched, first. */
export const Invitation = ({ game, onJoin }: InvitationProps): ReactElement => (
  <form
    className="form"
    onSubmit={(event) => {
      event.preventDefault();
      onJoin(textOf(new FormData(event.currentTarget), 'name'));
    }}
  >
    <NameField />
    <button type="submit" className="button is-primary">
      Join as {game.players.white ? 'Black' : 'White'}
    </button>
  </form>
);

interface AbsenceClaimProps {
  readonly game: Game<Variant>;
  /** When the claim opens, by this device's clock. */
  readonly from: number;
  readonly send: (action: Action) => void;
}

export function AbsenceClaim({ game, from, send }: AbsenceClaimProps): ReactElement {
  const [now, setNow] = useState(Date.now);
  const wait = from - now;
  useEffect(() => {
    if (wait <= 0) return undefined;
    const timer = setTimeout(() => setNow(Date.now()), wait % 1000 || 1000);
    return () => clearTimeout(timer);
  }, [wait]);
  return (
    <div className="prompt">
      <p role="status">Your opponent has left</p>
      {wait > 0 ? (
        <span role="timer">You may claim in {Math.ceil(wait / 1000)} s</span>
      ) : (
        <Button
          label={game.history.length < 2 ? 'Call the game off' : 'Claim the game'}
          look="primary"
          onClick={() => send({ type: 'claimAbsence' })}
        />
      )}
    </div>
  );
}

interface RematchProps {
  readonly table: Table;
  readonly player: Color | null;
  readonly send: (action: Action) => void;
}

export function Rematch({ table: { rematch, rematchOffer, presence }, player, send }: RematchProps) {
  if (rematch) {
    return (
      <a className="button is-primary" href={hashOf(rematch)}>
        {player ? 'Go to the rematch' : 'Watch the rematch'}
      </a>
    );
  }
  if (!player || !presence.white || !presence.black) return null;
  const offer = (): void => send({ type: 'offerRematch' });
  const decline = (): void => send({ type: 'declineRematch' });
  if (rematchOffer === null) return <Button label="Rematch" icon="redo" look="primary" onClick={offer} />;
  const isOwn = rematchOffer === player;
  return (
    <div className="prompt">
      <p role="status">{isOwn ? 'You have offered a rematch' : `${sideName(rematchOffer)} offers a rematch`}</p>
      {!isOwn && <Button label="Accept" look="primary" onClick={offer} />}
      <Button label={isOwn ? 'Withdraw' : 'Decline'} onClick={decline} />
    </div>
  );
}
