import { type ReactElement, useState } from 'react';
import { formatTimeControl, type Game, type Variant } from 'tabiya';
import type { Action, OnlineState } from 'tabiya/online';
import { readSide, SideField, textOf } from '../setup/game-fields.js';
import { NewGameDialog } from '../setup/new-game-dialog.js';
import { defaultRules, rulesOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { ConfirmButton } from '../shell/confirmation.js';
import { Card, troubleEntering } from './connection.js';
import { NameField } from './invitation.js';
import type { Seat } from './seats.js';
import { type Challenge, hashOf, type Session } from './session.js';
import { useSeats } from './use-seats.js';

function challengeOf(game: Game<Variant>, form: FormData): Challenge {
  // A start that nobody chose is left to the server, so that a Chess960 rematch draws another.
  const isStartChosen = ['fen', 'whiteArray', 'blackArray'].some((field) => textOf(form, field));
  return {
    name: textOf(form, 'name'),
    color: readSide(form),
    variant: game.start.variant,
    fen: isStartChosen ? rulesOf(game.start).toFen(game.start) : undefined,
    timeControl: game.clock && formatTimeControl(game.clock.control),
    policy: game.policy,
  };
}

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** What giving up a seat means in each phase of its game. */
function farewellOf({ phase }: Seat): {
  readonly detail: string;
  readonly answer: string;
  readonly action: Action | null;
} {
  if (phase === 'waiting')
    return { detail: 'Nobody will be able to join it.', answer: 'Cancel the invitation', action: { type: 'abort' } };
  if (phase === 'playing')
    return { detail: 'It is still being played.', answer: 'Resign and remove', action: { type: 'resign' } };
  return { detail: 'It can still be watched by its link.', answer: 'Give up the seat', action: null };
}

function SeatRow({ seat, onGiveUp }: { readonly seat: Seat; readonly onGiveUp: (action: Action | null) => void }) {
  const { gameId, title, details, standing, at } = seat;
  const { detail, answer, action } = farewellOf(seat);
  return (
    <li>
      <a href={hashOf(gameId)}>
        <strong>{title}</strong>{' '}
        <span className="muted">
          {DATES.format(at)} · {details}
        </span>{' '}
        <span>{standing}</span>
      </a>
      <ConfirmButton
        // A question about a game that has moved on is closed, and not reworded under the finger.
        key={answer}
        label={`Remove ${title}`}
        icon="bin"
        look="icon"
        question="Remove this game?"
        detail={detail}
        answers={{ [answer]: () => onGiveUp(action) }}
        refusal="Keep it"
      />
    </li>
  );
}

interface LobbyProps {
  readonly session: Session;
  /** The connection that is creating a game. The dialog stays open, with what was typed, until it has. */
  readonly creation: OnlineState | null;
}

export function Lobby({ session, creation }: LobbyProps): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  const { seats, failure, giveUp } = useSeats();
  const fields = (
    <>
      <p className="refusal" role="alert">
        {troubleEntering(creation)}
      </p>
      <NameField />
      <SideField initial="random" />
    </>
  );
  const close = (): void => {
    session.enter();
    setChoosing(false);
  };
  return (
    <>
      <Card title="Play a friend">
        <p>Create a game and send its link. The first to join plays you, and anyone else can watch.</p>
        <Button label="New game" icon="plus" look="primary" onClick={() => setChoosing(true)} />
        {seats.length > 0 && (
          <nav aria-label="Your games">
            <h3 className="eyebrow">Your games</h3>
            <ul className="game-list is-kept">
              {seats.map((seat) => (
                <SeatRow key={seat.gameId} seat={seat} onGiveUp={(action) => giveUp(seat, action)} />
              ))}
            </ul>
            <p className="refusal" role="alert">
              {failure}
            </p>
          </nav>
        )}
      </Card>
      {isChoosing && (
        <NewGameDialog
          view="online"
          rules={defaultRules}
          seats={fields}
          onStart={(game, form) => session.create(challengeOf(game, form))}
          onClose={close}
        />
      )}
    </>
  );
}
