import { type ReactElement, useEffect, useState } from 'react';
import { type Color, type Game, opposite, type Variant } from 'tabiya';
import type { Abort, Action, OnlineState, Table } from 'tabiya/online';
import { formatClock } from 'tabiya/react';
import { sideName } from '../board/speech.js';
import { Button } from '../shell/button.js';
import { Notice } from '../table/table-panel.js';
import { hashOf } from './session.js';

const DAY = 86_400_000;

/** The whole seconds until a moment by this device's clock, and never fewer than none. */
function useSecondsUntil(moment: number): number {
  const [, setTicks] = useState(0);
  const wait = moment - Date.now();
  useEffect(() => {
    if (wait <= 0) return undefined;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), wait % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.max(0, Math.ceil(wait / 1000));
}

/** It ticks by itself, and a screen reader is not told of each second. */
export function Countdown({ until }: { readonly until: number }): ReactElement {
  const seconds = useSecondsUntil(until);
  return (
    <span role="timer" aria-live="off">
      {seconds < 60 ? `${seconds} s` : formatClock(seconds * 1000)}
    </span>
  );
}

interface AbsenceClaimProps {
  readonly game: Game<Variant>;
  /** When the claim opens, by this device's clock. */
  readonly from: number;
  readonly send: (action: Action) => void;
}

export function AbsenceClaim({ game, from, send }: AbsenceClaimProps): ReactElement {
  const isEarly = useSecondsUntil(from) > 0;
  return isEarly ? (
    <Notice
      text={
        <>
          Your opponent has left. You may claim in <Countdown until={from} />
        </>
      }
    />
  ) : (
    <Notice text="Your opponent has left">
      <Button
        label={game.history.length < 2 ? 'Call the game off' : 'Claim the game'}
        look="primary"
        isFinal
        onClick={() => send({ type: 'claimAbsence' })}
      />
    </Notice>
  );
}

/** A game with no clock has weeks for a move, and is warned of only on the last day. */
export function AbortWarning({ game, at }: { readonly game: Game<Variant>; readonly at: number }): ReactElement | null {
  if (at - Date.now() > DAY) return null;
  const unless = game.status === 'waiting' ? 'somebody joins' : `${sideName(game.position.turn)} moves`;
  return (
    <Notice
      text={
        <>
          The game is aborted in <Countdown until={at} /> unless {unless}
        </>
      }
    />
  );
}

const OFFERS = { draw: 'draw offer', takeback: 'request for a takeback', rematch: 'offer of a rematch' };

export const refusalOf = (declined: OnlineState['declined']): string | null =>
  declined && `Your ${OFFERS[declined]} was declined`;

function whyAborted({ cause, by }: Abort): string {
  const side = by && sideName(by);
  return {
    request: `${side} aborted the game`,
    'no-opponent': 'Nobody joined in time',
    'no-first-move': `${side} did not make a first move in time`,
    idle: `${side} did not move for too long`,
    absence: `${side} left before the game was under way`,
    'too-long': 'The game reached the server’s limit on moves',
  }[cause];
}

interface RematchProps {
  readonly table: Table;
  readonly player: Color | null;
  readonly send: (action: Action) => void;
}

/** The opponent's offer, which needs an answer. */
export const RematchOffer = ({ table, player, send }: RematchProps): ReactElement | null =>
  player && table.rematchOffer === opposite(player) ? (
    <Notice text={`${sideName(table.rematchOffer)} offers a rematch`}>
      <Button label="Accept" look="primary" isFinal onClick={() => send({ type: 'offerRematch' })} />
      <Button label="Decline" onClick={() => send({ type: 'declineRematch' })} />
    </Notice>
  ) : null;

/** What there is to say and do once a game is over. */
export function Aftermath({ table, player, send, declined }: RematchProps & Pick<OnlineState, 'declined'>) {
  const { rematch, rematchOffer, presence, abort } = table;
  const news = refusalOf(declined) ?? (abort && whyAborted(abort));
  if (rematch) {
    return (
      <Notice text={news ?? 'A rematch has begun'}>
        <a className="button is-primary" href={hashOf(rematch)}>
          {player ? 'Go to the rematch' : 'Watch the rematch'}
        </a>
      </Notice>
    );
  }
  if (!player || !presence.white || !presence.black) return news && <Notice text={news} />;
  return rematchOffer === player ? (
    <Notice text="You have offered a rematch">
      <Button key="withdraw" label="Withdraw" isFinal onClick={() => send({ type: 'declineRematch' })} />
    </Notice>
  ) : (
    <Notice text={news ?? 'Play again, on the other side?'}>
      <Button label="Rematch" icon="redo" look="primary" isFinal onClick={() => send({ type: 'offerRematch' })} />
    </Notice>
  );
}
