import { type ReactElement, useState } from 'react';
import { type Color, type Game, isPlaying, opposite, unwrap, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { sideName } from '../board/speech.js';
import { kitOf } from '../setup/variants.js';
import { Button } from '../shell/buttons.js';
import type { IconName } from '../shell/icon.js';

export interface GameControls {
  readonly game: Game<Variant>;
  readonly send: (event: GameEvent<Variant>) => unknown;
  /** The side that this page plays. Without one it plays both, and acts for whoever is to move. */
  readonly player?: Color | undefined;
}

/** A draw offer or a request for a takeback, with its answers if they are this page's to give. */
function Proposal({ game, send, player, kind }: GameControls & { readonly kind: 'Draw' | 'Takeback' }) {
  const proposer = kind === 'Draw' ? game.drawOffer : game.takebackRequest;
  if (proposer === null) return null;
  const by = opposite(proposer);
  return (
    <div className="prompt">
      <p role="status">
        {sideName(proposer)} {kind === 'Draw' ? 'offers a draw' : 'asks for a takeback'}
      </p>
      {player !== proposer && (
        <>
          <Button label="Accept" look="primary" onClick={() => send({ type: `accept${kind}`, by })} />
          <Button label="Decline" onClick={() => send({ type: `decline${kind}`, by })} />
        </>
      )}
    </div>
  );
}

/** Under the FIDE policy: the claim that stands now, or each move that would bring one about. */
function Claims({ game, send, player }: GameControls): ReactElement | null {
  const kit = kitOf(game);
  const by = game.position.turn;
  if (game.policy !== 'fide' || !isPlaying(game) || (player ?? by) !== by) return null;
  const canClaim = kit.claimableDraw(game) !== null;
  const moves = canClaim ? [] : kit.claimingMoves(game).map((move) => unwrap(kit.rules.toSan(game.position, move)));
  if (!canClaim && moves.length === 0) return null;
  return (
    <div className="prompt">
      <p role="status">{sideName(by)} may claim a draw</p>
      {canClaim && <Button label="Claim a draw" look="primary" onClick={() => send({ type: 'claimDraw', by })} />}
      {moves.map((move) => (
        <Button
          key={move}
          label={`Claim with ${move}`}
          onClick={() => send({ type: 'move', move, by, claimDraw: true })}
        />
      ))}
    </div>
  );
}

export function GameActions(controls: GameControls): ReactElement {
  const { game, send, player } = controls;
  const by = player ?? game.position.turn;
  const [resigningIn, setResigningIn] = useState<Game<Variant> | null>(null);

  const inPlay = isPlaying(game);
  // Which endings can be undone is for the machine to say.
  const canUndo = inPlay ? game.history.length > 0 : kitOf(game).step(game, { type: 'undo', at: 0 })._tag === 'Right';
  const canAskBack = inPlay && game.takebackRequest === null && game.history.some(({ color }) => color === by);

  const action = (label: string, icon: IconName, isAllowed: boolean, onClick: () => unknown): ReactElement => (
    <Button label={label} icon={icon} look="quiet" disabled={!isAllowed} onClick={onClick} />
  );
  return (
    <>
      <Proposal {...controls} kind="Draw" />
      <Proposal {...controls} kind="Takeback" />
      <Claims {...controls} />
      <div className="actions">
        {player
          ? action('Takeback', 'undo', canAskBack, () => send({ type: 'requestTakeback', by }))
          : action('Undo', 'undo', canUndo, () => send({ type: 'undo' }))}
        {!player && action('Redo', 'redo', inPlay && game.future.length > 0, () => send({ type: 'redo' }))}
        {action('Offer draw', 'draw', inPlay && game.drawOffer !== by, () => send({ type: 'offerDraw', by }))}
        {action('Resign', 'flag', inPlay, () => setResigningIn(game))}
      </div>
      {resigningIn === game && (
        <div className="prompt">
          <p role="status">Resign as {sideName(by)}?</p>
          <Button label="Yes, resign" look="danger" onClick={() => send({ type: 'resign', by })} />
          <Button label="Play on" onClick={() => setResigningIn(null)} />
        </div>
      )}
    </>
  );
}
