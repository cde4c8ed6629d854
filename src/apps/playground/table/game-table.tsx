import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import {
  type Color,
  describeEnding,
  formatTimeControl,
  type Game,
  isOver,
  isPlaying,
  opposite,
  positionAt,
  type Rules,
  type Variant,
} from 'tabiya';
import { useBoard } from 'tabiya/react';
import { Board } from '../board/board.js';
import { MoveForm } from '../board/move-form.js';
import { pocketsOf } from '../board/pocket.js';
import { sideName, speakMove } from '../board/speech.js';
import { Stepper } from '../board/stepper.js';
import { kitOf, titleOf } from '../setup/variants.js';
import { Button } from '../shell/buttons.js';
import { GameActions, type GameControls } from './game-actions.js';
import { MoveList } from './move-list.js';
import { Captures, Clock, PlayerBar } from './player-bar.js';

const headline = (game: Game<Variant>): string =>
  describeEnding(game) ??
  (game.status === 'waiting'
    ? 'Waiting for an opponent'
    : `${sideName(game.position.turn)} ${game.status === 'check' ? 'is in check' : 'to move'}`);

/** `300+3` as players say it: `5+3`. Any other time control is left as PGN writes it. */
function pace({ clock }: Game<Variant>): string {
  if (clock === null) return 'No clock';
  const written = formatTimeControl(clock.control) ?? 'Timed';
  const [, seconds, increment = '0'] = /^(\d+)(?:\+(\d+))?$/.exec(written) ?? [];
  if (!seconds) return written;
  return Number(seconds) % 60 === 0 ? `${Number(seconds) / 60}+${increment}` : `${seconds} s + ${increment}`;
}

export const GameStatus = ({ rules, game }: { readonly rules: Rules; readonly game: Game<Variant> }): ReactElement => (
  <div className="game-status" data-over={isOver(game)}>
    <p className="eyebrow">
      {titleOf(rules)} · {pace(game)}
      {game.policy === 'fide' && ' · FIDE'}
    </p>
    <h2>{headline(game)}</h2>
    {game.result !== '*' && <p className="result">{game.result.replaceAll('1/2', '½').replace('-', '–')}</p>}
  </div>
);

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
