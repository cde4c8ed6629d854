import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { type Color, describeEnding, isPlaying, opposite, positionAt } from 'tabiya';
import { useBoard } from 'tabiya/react';
import { Board } from '../board/board.js';
import { MoveForm } from '../board/move-form.js';
import { PlayerBar } from '../board/player-bar.js';
import { pocketsOf } from '../board/pocket.js';
import { speakMove } from '../board/speech.js';
import { Stepper } from '../board/stepper.js';
import { kitOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { Captures } from './captures.js';
import { Clock } from './clock.js';
import { GameActions, type GameControls } from './game-actions.js';
import { GameStatus } from './game-status.js';
import { MoveList } from './move-list.js';

interface GameTableProps extends GameControls {
  /** Why the last event was refused. */
  readonly error: { readonly message: string } | null;
  /** Milliseconds to add to this device's time, for a game that a server stamps. */
  readonly clockOffset?: number | undefined;
  /** Shows the game with no way to act on it, as for a spectator. */
  readonly isReadOnly?: boolean | undefined;
  /** What the view has to say or ask, above the actions. */
  readonly prompts?: ReactNode;
  /** The view's own buttons, at the foot of the panel. */
  readonly children?: ReactNode;
}

/** A board with its players and clocks, and beside it the moves and what a player can do. It owns no game. */
export function GameTable({
  error,
  clockOffset,
  isReadOnly,
  prompts,
  children,
  ...controls
}: GameTableProps): ReactElement {
  const { game, send, player } = controls;
  const kit = kitOf(game);
  const { rules } = kit;
  const [isFlipped, setFlipped] = useState(false);

  // Looking back lasts until the game's moves change.
  const latest = game.history.length;
  const [shown, setShown] = useState(latest);
  const [seen, setSeen] = useState(latest);
  if (seen !== latest) {
    setSeen(latest);
    setShown(latest);
  }
  const ply = seen === latest ? shown : latest;
  const position = positionAt(game, ply) ?? game.position;
  const played = game.history[ply - 1];
  const lastMove = played?.move ?? null;

  const bottom = player ?? 'white';
  const binding = useBoard({
    rules,
    position,
    lastMove,
    orientation: isFlipped ? opposite(bottom) : bottom,
    movable: !isReadOnly && isPlaying(game) && ply === latest ? (player ?? 'both') : 'none',
    premoves: true,
    onMove: (move) => send({ type: 'move', move, by: player }),
  });
  const { premove, cancel } = binding.entry;

  // What is captured in a game with pockets is shown there.
  const captured = useMemo(() => (pocketsOf(game.position) ? [] : kit.capturedPieces(game, ply)), [kit, game, ply]);
  const bar = (color: Color): ReactElement => (
    <PlayerBar
      color={color}
      player={game.players[color]}
      position={position}
      isToMove={isPlaying(game) && game.position.turn === color}
    >
      <Captures rules={rules} pieces={captured.filter((piece) => piece.color !== color)} />
      <Clock game={game} color={color} offset={clockOffset} />
    </PlayerBar>
  );

  const typeMove = (move: string): boolean => {
    const event = { type: 'move', move, by: player } as const;
    send(event);
    return kit.step(game, { ...event, at: game.clock?.runningSince ?? 0 })._tag === 'Right';
  };

  return (
    <>
      <Board rules={rules} position={position} lastMove={lastMove} binding={binding} bar={bar} />
      <section className="panel game-panel" aria-label="Game">
        <GameStatus rules={rules} game={game} />
        <MoveList game={game} shown={ply} isReadOnly={isReadOnly} onShow={setShown} />
        <Stepper
          canGoBack={ply > 0}
          canGoForward={ply < latest}
          onStep={(step) => setShown({ toStart: 0, back: ply - 1, forward: ply + 1, toEnd: latest }[step])}
          onFlip={() => setFlipped(!isFlipped)}
        />
        <div className="panel-body">
          <p className="refusal" role="alert">
            {error?.message}
          </p>
          {ply < latest && (
            <div className="prompt">
              <p>This is an earlier position</p>
              <Button label="Back to the game" onClick={() => setShown(latest)} />
            </div>
          )}
          {premove && (
            <div className="prompt">
              <p role="status">Premove {rules.toUci(premove)} is queued</p>
              <Button label="Cancel" onClick={cancel} />
            </div>
          )}
          {prompts}
          {!isReadOnly && <MoveForm onMove={typeMove} />}
          {!isReadOnly && <GameActions {...controls} />}
        </div>
        {children && <div className="panel-foot">{children}</div>}
        <p className="spoken" aria-live="polite" aria-atomic="true">
          {[played ? speakMove(rules, played) : 'Starting position', ply === latest && describeEnding(game)]
            .filter(Boolean)
            .join('. ')}
        </p>
      </section>
    </>
  );
}
