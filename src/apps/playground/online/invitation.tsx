import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Game, Variant } from 'tabiya';
import { textOf } from '../setup/game-fields.js';
import { Button } from '../shell/button.js';
import { copy } from '../shell/hand-over.js';
import { Countdown } from './prompts.js';
import { lastName } from './seats.js';
import { hashOf } from './session.js';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** How long the outcome of copying stands in the countdown's place. */
const REPORT_TIME = 3000;

const linkTo = (gameId: string): string => location.origin + location.pathname + hashOf(gameId);

const LinkField = ({ gameId, children }: { readonly gameId: string; readonly children: ReactNode }): ReactElement => (
  <label className="field">
    <span>{children}</span>
    <input className="fen" readOnly value={linkTo(gameId)} onFocus={({ target }) => target.select()} />
  </label>
);

export const NameField = (): ReactElement => (
  <label className="field">
    <span>Your name, for all to see</span>
    <input name="name" defaultValue={lastName()} placeholder="Anonymous" maxLength={40} autoComplete="nickname" />
  </label>
);

/** The link for the opponent, as a notice. `lapsesAt` is by this device's clock. */
export function Invitation({ gameId, lapsesAt }: { readonly gameId: string; readonly lapsesAt: number }): ReactElement {
  const [report, setReport] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setReport(null), report ? REPORT_TIME : 0);
    return () => clearTimeout(timer);
  }, [report]);
  return (
    <div className="prompt is-form">
      <LinkField gameId={gameId}>
        {report ?? (
          <>
            Send this link within <Countdown until={lapsesAt} />
          </>
        )}
      </LinkField>
      <Button label="Copy" icon="copy" look="primary" onClick={() => copy('Link', linkTo(gameId)).then(setReport)} />
    </div>
  );
}

interface JoinFormProps {
  readonly game: Game<Variant>;
  readonly isJoining: boolean;
  readonly onJoin: (name: string) => void;
}

/** A notice. Opening a link takes no seat, so that one can be looked at, or watched, first. */
export const JoinForm = ({ game, isJoining, onJoin }: JoinFormProps): ReactElement => (
  <form
    className="prompt is-form"
    onSubmit={(event) => {
      event.preventDefault();
      onJoin(textOf(new FormData(event.currentTarget), 'name'));
    }}
  >
    <NameField />
    <Button label={`Join as ${game.players.white ? 'Black' : 'White'}`} look="primary" disabled={isJoining} />
  </form>
);

/** The link for spectators. */
export function ShareLink({ gameId }: { readonly gameId: string }): ReactElement {
  const [report, setReport] = useState<string | null>(null);
  return (
    <>
      <LinkField gameId={gameId}>Anyone with this link can watch, or take a free seat</LinkField>
      <Button label="Copy link" icon="copy" onClick={() => copy('Link', linkTo(gameId)).then(setReport)} />
      {LOOPBACK.test(location.hostname) && (
        <p className="muted">
          This address works on this computer only, so try it in a private window. For other computers, start the server
          with <code>--host</code>.
        </p>
      )}
      <p className="muted" role="status">
        {report}
      </p>
    </>
  );
}
