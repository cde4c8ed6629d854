import { type ReactElement, useMemo, useState } from 'react';
import { type Color, type Game, isOver, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import type { Action, OnlineGame, OnlineState, Refusal, Table } from 'tabiya/online';
import { kitOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { ConfirmButton } from '../shell/confirmation.js';
import { openInAnalysis } from '../shell/hand-over.js';
import { GameTable } from '../table/game-table.js';
import { Notice } from '../table/table-panel.js';
import { ConnectionNotice, ConnectionPanel } from './connection.js';
import { Invitation, JoinForm, ShareLink } from './invitation.js';
import { AbortWarning, AbsenceClaim, Aftermath, RematchOffer, refusalOf } from './prompts.js';
import type { Session } from './session.js';

/** The game as it will be if the server takes what is pending, so that no question stays open once it is answered. */
const expected = (confirmed: Game<Variant>, pending: readonly Action[], by: Color | null): Game<Variant> =>
  pending.reduce((game, action) => {
    const event = { ...action, by, at: game.clock?.runningSince ?? 0 } as GameEvent<Variant>;
    const stepped = kitOf(game).step(game, event);
    return stepped._tag === 'Right' ? stepped.right : game;
  }, confirmed);

/** With the date that the server's PGN has. */
const dated = (game: Game<Variant>, { createdAt }: Table): Game<Variant> => ({
  ...game,
  tags: { Date: new Date(createdAt).toISOString().slice(0, 10).replaceAll('-', '.'), ...game.tags },
});

const downloadPgn = (gameId: string): void =>
  Object.assign(document.createElement('a'), { href: `games/${gameId}.pgn`, download: '' }).click();

interface OnlineTableProps {
  readonly session: Session;
  readonly gameId: string;
  readonly client: OnlineGame;
  readonly state: OnlineState;
  readonly confirmed: Game<Variant>;
  readonly table: Table;
}

export function OnlineTable({ session, gameId, client, state, confirmed, table }: OnlineTableProps): ReactElement {
  const { color, pending, connection, clockOffset, declined } = state;
  const game = useMemo(
    () => (pending.length > 0 ? expected(confirmed, pending, color) : confirmed),
    [confirmed, pending, color],
  );
  const [refused, setRefused] = useState<{ readonly game: Game<Variant>; readonly refusal: Refusal } | null>(null);
  const send = (action: Action): void => {
    const sent = client.send(action);
    setRefused(sent._tag === 'Left' ? { game: confirmed, refusal: sent.left } : null);
  };
  const isWaiting = confirmed.status === 'waiting';
  const hasEnded = isOver(confirmed);
  const abortsAt = table.abortsAt === null ? null : table.abortsAt - clockOffset;
  const hasAskedToJoin = color === null && client.token !== null;
  const wasBeaten = hasAskedToJoin && connection === 'live' && confirmed.players.white && confirmed.players.black;

  const notices = (
    <>
      <ConnectionNotice state={state} client={client} onRestart={session.enter} />
      {isWaiting && color && abortsAt && <Invitation gameId={gameId} lapsesAt={abortsAt} />}
      {isWaiting && !color && (
        <JoinForm game={confirmed} isJoining={hasAskedToJoin} onJoin={(name) => session.join(gameId, name)} />
      )}
      {color && table.absenceClaim?.by === color && (
        <AbsenceClaim game={confirmed} from={table.absenceClaim.from - clockOffset} send={send} />
      )}
      <RematchOffer table={table} player={color} send={send} />
    </>
  );
  const remarks = hasEnded ? (
    <Aftermath table={table} player={color} declined={declined} send={send} />
  ) : (
    <>
      {wasBeaten && <Notice text="Somebody else took the seat first, so you are watching" />}
      {declined && <Notice text={refusalOf(declined)} />}
      {abortsAt && <AbortWarning game={confirmed} at={abortsAt} />}
    </>
  );
  return (
    <div className="workspace is-online">
      <GameTable
        game={game}
        confirmed={confirmed}
        // A table with a `player` sends only what is also an action.
        send={(event) => send(event as Action)}
        error={refused?.game === confirmed ? refused.refusal : state.refusal}
        player={color ?? undefined}
        clockOffset={clockOffset}
        isReadOnly={color === null}
        notices={notices}
        remarks={remarks}
      >
        <a className="button" href="#online">
          Lobby
        </a>
        <ConfirmButton
          label="Abort"
          disabled={color === null || isOver(game) || game.history.length >= 2}
          question={isWaiting ? 'Cancel the invitation?' : 'Abort the game?'}
          answers={{ 'Yes, abort': () => send({ type: 'abort' }) }}
          refusal="Keep it"
        />
        <Button label="Analyse" disabled={!hasEnded} onClick={() => openInAnalysis(dated(confirmed, table))} />
        <Button
          label="Download PGN"
          icon="download"
          look="icon"
          isFinal
          disabled={!hasEnded}
          onClick={() => downloadPgn(gameId)}
        />
      </GameTable>
      <ConnectionPanel state={state} game={confirmed}>
        <ShareLink gameId={gameId} />
      </ConnectionPanel>
    </div>
  );
}
