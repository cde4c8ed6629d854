import { type ReactElement, useState } from 'react';
import { type Game, isOver, type Variant } from 'tabiya';
import type { Action, OnlineGame, OnlineState, Refusal } from 'tabiya/online';
import { Button } from '../shell/buttons.js';
import { analyseGame } from '../shell/hand-over.js';
import { GameTable } from '../table/game-table.js';
import { ConnectionNotice, ConnectionPanel } from './connection.js';
import { AbsenceClaim, Invitation, Rematch } from './prompts.js';
import type { Session } from './session.js';
import { ShareLink } from './share-link.js';

interface OnlineTableProps {
  readonly session: Session;
  readonly gameId: string;
  readonly client: OnlineGame;
  readonly state: OnlineState;
  readonly game: Game<Variant>;
}

export function OnlineTable({ session, gameId, client, state, game }: OnlineTableProps): ReactElement {
  const { color, table, connection, clockOffset } = state;
  const [refused, setRefused] = useState<{ readonly game: Game<Variant>; readonly refusal: Refusal } | null>(null);
  const send = (action: Action): void => {
    const sent = client.send(action);
    setRefused(sent._tag === 'Left' ? { game, refusal: sent.left } : null);
  };
  // On a connection that is not live, the refusal is about the connection and is shown with it.
  const error = refused?.game === game ? refused.refusal : connection === 'live' ? state.refusal : null;
  const isWaiting = game.status === 'waiting';
  const mayAct = color !== null && connection !== 'failed';

  const prompts = (
    <>
      <ConnectionNotice state={state} onRetry={session.enter} />
      {isWaiting && color && <ShareLink gameId={gameId} label="Send this link to your opponent" isPrimary />}
      {isWaiting && !color && <Invitation game={game} onJoin={(name) => session.join(gameId, name)} />}
      {mayAct && table?.absenceClaim?.by === color && !isOver(game) && (
        <AbsenceClaim game={game} from={table.absenceClaim.from - clockOffset} send={send} />
      )}
      {table && isOver(game) && <Rematch table={table} player={mayAct ? color : null} send={send} />}
    </>
  );
  return (
    <div className="workspace">
      <GameTable
        game={game}
        // A table with a `player` sends only what is also an action.
        send={(event) => send(event as Action)}
        error={error}
        player={color ?? undefined}
        clockOffset={clockOffset}
        isReadOnly={!mayAct || isWaiting || isOver(game)}
        prompts={prompts}
      >
        <a className="button" href="#online">
          Lobby
        </a>
        {mayAct && !isOver(game) && game.history.length < 2 && (
          <Button label="Abort" icon="close" onClick={() => send({ type: 'abort' })} />
        )}
        {isOver(game) && <Button label="Analyse" icon="search" onClick={() => analyseGame(game)} />}
      </GameTable>
      <ConnectionPanel state={state} game={game}>
        {!isWaiting && <ShareLink gameId={gameId} label="Anyone with this link can watch" />}
      </ConnectionPanel>
    </div>
  );
}
