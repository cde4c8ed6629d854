import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { type Color, describeEnding, type Game, isPlaying, opposite, positionAt, type Variant } from 'tabiya';
import { useBoard } from 'tabiya/react';
import { Board } from '../board/board.js';
import { MoveForm } from '../board/move-form.js';
import { pocketsOf } from '../board/pocket.js';
import { sideName, speakMove } from '../board/speech.js';
import { Stepper } from '../board/stepper.js';
import { pace } from '../setup/pace.js';
import { summaryOf } from '../setup/summaries.js';
import { kitOf, titleOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { GameActions, type GameControls } from './game-actions.js';
import { MoveList } from './move-list.js';
import { Offers } from './offers.js';
import { Captures, Clock, PlayerBar } from './player-bar.js';
import { Notice, TablePanel } from './table-panel.js';
import { useTypedMoves } from './use-typed-moves.js';

const headline = (game: Game<Variant>): string =>
  describeEnding(game) ??
  (game.status === 'waiting'
    ? 'Waiting for an opponent'
    : `${sideName(game.position.turn)} ${game.status === 'check' ? 'is in check' : 'to move'}`);

interface GameTableProps extends GameControls {
  /** Why the last event was refused. */
  readonly error: { readonly message: string } | null;
  /** The game as a server has it, which gives the clocks and the result. A move beyond it is marked as unsent. */
  readonly confirmed?: Game<Variant> | undefined;
  /** Milliseconds to add to this device's time, for a game that a server stamps. */
  readonly clockOffset?: number | undefined;
  /** Shows the game with no way to act on it, as for a spectator. */
  readonly isReadOnly?: boolean | undefined;
  /** What the view has to say or ask, each a `Notice`. They come before the game's own. */
  readonly notices?: ReactNode;
  /** The same for what is less urgent than an offer or a claim. */
  readonly remarks?: ReactNode;
  /** Forms and other things too large for a notice, under the stepper. */
  readonly prompts?: ReactNode;
  /** The view's own buttons, at the foot of the panel. */
  readonly children?: ReactNode;
}

/** A board with its players and clocks, and beside it the moves and what a player can do. It owns no game. */
export function GameTable({
  error,
  confirmed: given,
  clockOffset,
  isReadOnly,
  notices,
  remarks,
  prompts,
  children,
  ...controls
}: GameTableProps): ReactElement {
  const { game, send, player } = controls;
  const confirmed = given ?? game;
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
  // To the board, a move that is redone looks like the reply that a premove waits for.
  const act: GameControls['send'] = (event) => {
    if (event.type === 'redo') cancel();
    return send(event);
  };

  // What is captured in a game with pockets is shown there.
  const captured = useMemo(() => (pocketsOf(game.position) ? [] : kit.capturedPieces(game, ply)), [kit, game, ply]);
  const bar = (color: Color): ReactElement => (
    <PlayerBar
      color={color}
      player={game.players[color]}
      position={position}
      isToMove={isPlaying(confirmed) && confirmed.position.turn === color}
    >
      <Captures rules={rules} pieces={captured.filter((piece) => piece.color !== color)} />
      <Clock game={confirmed} color={color} offset={clockOffset} />
    </PlayerBar>
  );

  const isLookingBack = ply < latest;
  const [typeMove, typingError] = useTypedMoves(controls, isLookingBack);

  return (
    <>
      <Board
        rules={rules}
        position={position}
        lastMove={lastMove}
        binding={binding}
        bar={bar}
        isUnsent={ply > confirmed.history.length}
      />
      <TablePanel
        label="Game"
        eyebrow={[titleOf(rules), pace(game), ...(game.policy === 'fide' ? ['FIDE'] : [])].join(' · ')}
        headline={headline(confirmed)}
        result={confirmed.result}
        refusal={typingError ?? error?.message}
        caption={summaryOf(rules)}
        notices={
          <>
            {notices}
            {!isReadOnly && <Offers {...controls} />}
            {isLookingBack && (
              <Notice text="This is an earlier position">
                <Button label="Back to the game" onClick={() => setShown(latest)} />
              </Notice>
            )}
            {premove && (
              <Notice text={`Premove ${rules.toUci(premove)} is queued`}>
                <Button label="Cancel" onClick={cancel} />
              </Notice>
            )}
            {remarks}
          </>
        }
        moves={
          <MoveList game={game} sent={confirmed.history.length} shown={ply} isReadOnly={isReadOnly} onShow={setShown} />
        }
        stepper={
          <Stepper
            canGoBack={ply > 0}
            canGoForward={isLookingBack}
            onStep={(step) => setShown({ toStart: 0, back: ply - 1, forward: ply + 1, toEnd: latest }[step])}
            onFlip={() => setFlipped(!isFlipped)}
          />
        }
        spoken={[played ? speakMove(rules, played) : 'Starting position', !isLookingBack && describeEnding(confirmed)]
          .filter(Boolean)
          .join('. ')}
      >
        {(prompts || !isReadOnly) && (
          <div className="panel-body">
            {prompts}
            {!isReadOnly && <GameActions {...controls} send={act} />}
            {!isReadOnly && <MoveForm onMove={typeMove} />}
          </div>
        )}
        {children && <div className="panel-foot">{children}</div>}
      </TablePanel>
    </>
  );
}
