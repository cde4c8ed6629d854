import { type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import { Button } from '../shell/button.js';
import { Card, troubleEntering } from './connection.js';
import { Lobby } from './lobby.js';
import { OnlineTable } from './online-table.js';
import { createSession } from './session.js';

/** `absent`: something else serves this page. `unreachable`: nothing answers just now. */
type ServerStatus = 'unknown' | 'present' | 'absent' | 'unreachable';

const RETRY_DELAY = 3000;

async function findServer(): Promise<ServerStatus> {
  const response = await fetch('health', { cache: 'no-store' }).catch(() => null);
  if (response === null) return 'unreachable';
  // A file server answers with an error, or with the page itself.
  const health = await response.json().catch(() => null);
  if (typeof health?.connections === 'number') return 'present';
  return response.status >= 500 ? 'unreachable' : 'absent';
}

/** Whether `tabiya serve` serves this page. It asks until it has an answer. */
function useServer(): ServerStatus {
  const [found, setFound] = useState<{ readonly status: ServerStatus }>({ status: 'unknown' });
  useEffect(() => {
    if (found.status === 'present' || found.status === 'absent') return undefined;
    const ask = async (): Promise<void> => setFound({ status: await findServer() });
    const timer = setTimeout(ask, found.status === 'unknown' ? 0 : RETRY_DELAY);
    return () => clearTimeout(timer);
  }, [found]);
  return found.status;
}

function ServedView(): ReactElement {
  const [session] = useState(createSession);
  const { gameId, client, state, storageFailure } = useSyncExternalStore(session.subscribe, session.getSnapshot);
  if (gameId === null) return <Lobby session={session} creation={state} />;
  if (!client || !state?.confirmed || !state.table) {
    return (
      <Card title={state?.connection === 'failed' ? 'This game cannot be opened' : 'Connecting…'}>
        <p className="refusal" role="alert">
          {troubleEntering(state)}
        </p>
        {state?.connection === 'reconnecting' && client && <Button label="Retry" onClick={client.reconnect} />}
        <a href="#online">Back to the lobby</a>
      </Card>
    );
  }
  return (
    <>
      {storageFailure && (
        <p className="banner" role="alert">
          <strong>Your seat could not be saved, so a reload or leaving this view would lose it.</strong>
          {storageFailure}
        </p>
      )}
      <OnlineTable
        key={gameId}
        {...{ session, gameId, client, state }}
        confirmed={state.confirmed}
        table={state.table}
      />
    </>
  );
}

/** Games against other people, through the server that serves this page. */
export default function OnlineView(): ReactElement | null {
  const server = useServer();
  if (server === 'unknown') return null;
  if (server === 'present') return <ServedView />;
  return server === 'unreachable' ? (
    <Card title="The server is not answering">
      <p>This page will keep trying.</p>
    </Card>
  ) : (
    <Card title="Online play needs a game server">
      <p>
        This page is served without one. Run <code>npx tabiya serve</code>, or <code>npm start</code> in a clone, and
        open the address that it prints.
      </p>
    </Card>
  );
}
