import { type ReactElement, useState } from 'react';
import { Button } from '../shell/buttons.js';
import { copy } from '../shell/hand-over.js';
import { hashOf } from './session.js';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface ShareLinkProps {
  readonly gameId: string;
  readonly label: string;
  readonly isPrimary?: boolean;
}

export function ShareLink({ gameId, label, isPrimary = false }: ShareLinkProps): ReactElement {
  const [report, setReport] = useState<string | null>(null);
  const link = location.origin + location.pathname + hashOf(gameId);
  return (
    <>
      <label className="field">
        <span>{label}</span>
        <input className="fen" readOnly value={link} onFocus={({ target }) => target.select()} />
      </label>
      <Button
        label="Copy link"
        icon="copy"
        look={isPrimary ? 'primary' : 'plain'}
        onClick={() => copy('Link', link).then(setReport)}
      />
      <p className="muted" role="status">
        {report}
      </p>
      {isPrimary && LOOPBACK.test(location.hostname) && (
        <p className="muted">
          This address works on this computer only, so try it in a private window. For other computers, start the server
          with <code>--host</code>.
        </p>
      )}
    </>
  );
}
