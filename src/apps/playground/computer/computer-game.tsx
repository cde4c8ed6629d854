import { useActor } from '@xstate/react';
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Color, type Game, isPlaying, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { createMatchMachine, enginePlayer, humanPlayer } from 'tabiya/players';
import { rulesOf } from '../setup/variants.js';
import { Button } from '../shell/buttons.js';
import { analyseGame } from '../shell/hand-over.js';
import { GameTable } from '../table/game-table.js';
import { levelTitle, type Sitting } from './sitting.js';

/** A slow connection may take long to bring the worker. */
const PATIENCE = 60_000;

interface ComputerGameProps {
  readonly initial: Sitting;
  /** Whether another tab is playing this game. Its computer's moves stand, until the person acts in this one. */
  readonly follows: boolean;
  readonly onChange: (sitting: Sitting) => void;
  readonly onNewGame: () => void;
}

export function ComputerGame({ initial, follows, onChange, onNewGame }: ComputerGameProps): ReactElement {
  const { level, color } = initial;
  const [machine] = useState(() => {
    const seat = (side: Color) => (side === color ? humanPlayer : enginePlayer({ level, patience: PATIENCE }));
    return createMatchMachine({ rules: rulesOf(initial.game.position), white: seat('white'), black: seat('black') });
  });
  const [{ context }, , match] = useActor(machine, { input: { game: initial.game } });
  const { game, progress, refusal, error } = context;
  const [declinedIn, setDeclinedIn] = useState<Game<Variant> | null>(null);
  const mayStore = useRef(!follows);

  const report = useEffectEvent((latest: Game<Variant>) => {
    if (mayStore.current && latest !== initial.game) onChange({ game: latest, level, color });
  });
  useEffect(() => report(game), [game]);

  const send = (event: GameEvent<Variant>): void => {
    mayStore.current = true;
    match.send(event);
    const after = match.getSnapshot().context.game;
    setDeclinedIn(event.type === 'offerDraw' && isPlaying(after) && !after.drawOffer ? after : null);
  };

  const isThinking = isPlaying(game) && game.position.turn !== color && !error;
  const activity = isThinking
    ? `Thinking${progress ? `, ${progress.depth} plies ahead` : '…'}`
    : isPlaying(game)
      ? 'Your move'
      : 'The game is over';
  const declined = declinedIn === game ? { message: 'The computer declines the draw' } : null;
  return (
    <div className="workspace is-computer">
      <GameTable game={game} send={send} error={error ?? refusal ?? declined} player={color}>
        <div className="opponent">
          <div data-thinking={isThinking}>
            <strong>{levelTitle(level)}</strong>
            <p className="muted">{error ? 'Stopped' : activity}</p>
          </div>
          {error ? (
            <Button label="Try again" onClick={() => match.send({ type: 'retry' })} />
          ) : (
            <Button label="Move now" disabled={!isThinking} onClick={() => match.send({ type: 'hurry' })} />
          )}
        </div>
        <Button label="New game" icon="plus" look="primary" onClick={onNewGame} />
        <Button label="Analyse" icon="search" onClick={() => analyseGame(game)} />
      </GameTable>
    </div>
  );
}
