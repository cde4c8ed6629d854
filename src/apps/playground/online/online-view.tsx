import { type ReactElement, useState, useSyncExternalStore } from 'react';
import { Card } from './card.js';
import { troubleEntering } from './connection.js';
import { Lobby } from './lobby.js';
import { OnlineTable } from './online-table.js';
import { createSession } from './session.js';
import { useServer } from './use-server.js';

function ServedView(): ReactElement {
  const [session] = useState(createSession);
  const { gameId, client, state, storageFailure } = useSyncExternalStore(session.subscribe, session.getSnapshot);
  if (gameId === null) return <Lobby session={session} creation={state} />;
  if (!client || !state?.game) {
    return (
      <Card title={state?.connection === 'failed' ? 'This game cannot be opened' : 'Connecting…'}>
        <p className="refusal" role="alert">
          {troubleEntering(state)}
        </p>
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
      <OnlineTable key={gameId} {...{ session, gameId, client, state }} game={state.game} />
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
