import { type ReactElement, useState } from 'react';
import { formatTimeControl, type Game, type Variant } from 'tabiya';
import type { OnlineState } from 'tabiya/online';
import { readSide, SideField, textOf } from '../setup/game-fields.js';
import { NewGameDialog } from '../setup/new-game-dialog.js';
import { defaultRules, rulesOf } from '../setup/variants.js';
import { Button, DeleteButton } from '../shell/buttons.js';
import { troubleEntering } from './connection.js';
import { Card, NameField } from './prompts.js';
import { confirmedSeats, forgetSeat } from './seats.js';
import { type Challenge, hashOf, type Session } from './session.js';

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

interface LobbyProps {
  readonly session: Session;
  /** The connection that is creating a game. The dialog stays open, with what was typed, until it has. */
  readonly creation: OnlineState | null;
}

export function Lobby({ session, creation }: LobbyProps): ReactElement {
  const [isChoosing, setChoosing] = useState(false);
  const [seats, setSeats] = useState(confirmedSeats);
  const fields = (
    <>
      <p className="refusal" role="alert">
        {troubleEntering(creation)}
      </p>
      <NameField />
      <SideField initial="random" />
    </>
  );
  const forget = (gameId: string): void => {
    forgetSeat(gameId);
    setSeats(confirmedSeats());
  };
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
              {seats.map(({ gameId, title, details }) => (
                <li key={gameId}>
                  <a href={hashOf(gameId)}>
                    <strong>{title}</strong> <span className="muted">{details}</span>
                  </a>
                  <DeleteButton label={`Remove ${title}`} warning="Give up the seat" onDelete={() => forget(gameId)} />
                </li>
              ))}
            </ul>
          </nav>
        )}
      </Card>
      {isChoosing && (
        <NewGameDialog
          rules={defaultRules}
          seats={fields}
          onStart={(game, form) => session.create(challengeOf(game, form))}
          onClose={close}
        />
      )}
    </>
  );
}
