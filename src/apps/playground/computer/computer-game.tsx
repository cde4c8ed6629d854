import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react';
import { type Game, isPlaying, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { useMatch } from 'tabiya/react';
import { rulesOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { openInAnalysis } from '../shell/hand-over.js';
import { GameTable } from '../table/game-table.js';
import { Notice } from '../table/table-panel.js';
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
  const rules = rulesOf(initial.game.position);
  const match = useMatch({ rules, game: initial.game, player: color, level, engine: { patience: PATIENCE } });
  const { game, progress, error, isThinking, retry } = match;
  const [hasOffered, setOffered] = useState(false);
  const mayStore = useRef(!follows);

  const report = useEffectEvent((latest: Game<Variant>) => {
    if (mayStore.current && latest !== initial.game) onChange({ game: latest, level, color });
  });
  useEffect(() => report(game), [game]);

  const send = (event: GameEvent<Variant>): void => {
    mayStore.current = true;
    setOffered(event.type === 'offerDraw' || (event.type === 'move' && game.drawOffer === color));
    match.send(event);
  };

  const thinking = `Thinking${progress ? `, ${progress.depth} plies ahead` : '…'}`;
  const activity = retry ? 'Stopped' : isThinking ? thinking : isPlaying(game) ? 'Your move' : 'The game is over';
  const failure = retry && (
    <Notice text={error?.message} isTrouble>
      <Button label="Try again" onClick={retry} />
    </Notice>
  );
  return (
    <div className="workspace is-computer">
      <GameTable
        game={game}
        send={send}
        error={retry ? null : error}
        player={color}
        onTakeback={match.canUndo ? () => send({ type: 'undo' }) : null}
        notices={failure}
        remarks={hasOffered && isPlaying(game) && !game.drawOffer && <Notice text="The computer declines the draw" />}
      >
        <div className="opponent">
          <div data-thinking={isThinking}>
            <strong>{levelTitle(level)}</strong>
            <p className="muted">{activity}</p>
          </div>
          <Button label="Move now" disabled={!isThinking} onClick={match.hurry} />
        </div>
        <Button label="New game" icon="plus" look="primary" onClick={onNewGame} />
        <Button label="Analyse" icon="search" onClick={() => openInAnalysis(game)} />
      </GameTable>
    </div>
  );
}
