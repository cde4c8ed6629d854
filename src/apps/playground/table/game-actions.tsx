import type { ReactElement } from 'react';
import { type Color, type Game, isPlaying, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { sideName } from '../board/speech.js';
import { kitOf } from '../setup/variants.js';
import { Button } from '../shell/buttons.js';
import { ConfirmButton } from '../shell/confirmation.js';

export interface GameControls {
  readonly game: Game<Variant>;
  readonly send: (event: GameEvent<Variant>) => unknown;
  /** The side that this page plays. Without one it plays both. */
  readonly player?: Color | undefined;
  /** Takes back the player's last move without asking the opponent. Null while there is none to take back. */
  readonly onTakeback?: (() => unknown) | null | undefined;
}

const SIDES = ['white', 'black'] as const;

/** For two people at one board, either of whom may resign or offer a draw at any time. */
function SharedActions({ game, send }: GameControls): ReactElement {
  const inPlay = isPlaying(game);
  // Which endings can be undone is for the machine to say.
  const canUndo = inPlay ? game.history.length > 0 : kitOf(game).step(game, { type: 'undo', at: 0 })._tag === 'Right';
  const canRedo = inPlay && game.future.length > 0;
  const bySide = (verb: string, type: 'offerDraw' | 'resign') =>
    Object.fromEntries(SIDES.map((by) => [`${sideName(by)} ${verb}`, () => send({ type, by })]));
  return (
    <>
      <Button label="Undo" icon="undo" look="quiet" disabled={!canUndo} onClick={() => send({ type: 'undo' })} />
      <Button label="Redo" icon="redo" look="quiet" disabled={!canRedo} onClick={() => send({ type: 'redo' })} />
      <ConfirmButton
        label="Offer draw"
        icon="draw"
        look="quiet"
        disabled={!inPlay || game.drawOffer !== null}
        question="Who offers a draw?"
        tone="primary"
        answers={bySide('offers', 'offerDraw')}
        refusal="Play on"
      />
      <ConfirmButton
        label="Resign"
        icon="flag"
        look="quiet"
        disabled={!inPlay}
        question="Who resigns?"
        answers={bySide('resigns', 'resign')}
        refusal="Play on"
      />
    </>
  );
}

function SeatActions({ game, send, onTakeback, by }: GameControls & { readonly by: Color }): ReactElement {
  const inPlay = isPlaying(game);
  const canAsk = inPlay && game.takebackRequest === null && game.history.some(({ color }) => color === by);
  const ask = canAsk ? () => send({ type: 'requestTakeback', by }) : null;
  const takeBack = onTakeback === undefined ? ask : onTakeback;
  return (
    <>
      <Button label="Takeback" icon="undo" look="quiet" isFinal disabled={!takeBack} onClick={() => takeBack?.()} />
      <ConfirmButton
        label="Offer draw"
        icon="draw"
        look="quiet"
        disabled={!inPlay || game.drawOffer !== null}
        question="Offer a draw?"
        detail="The offer cannot be withdrawn."
        tone="primary"
        answers={{ 'Yes, offer': () => send({ type: 'offerDraw', by }) }}
        refusal="Play on"
      />
      <ConfirmButton
        label="Resign"
        icon="flag"
        look="quiet"
        disabled={!inPlay}
        question={`Resign as ${sideName(by)}?`}
        answers={{ 'Yes, resign': () => send({ type: 'resign', by }) }}
        refusal="Play on"
      />
    </>
  );
}

export const GameActions = (controls: GameControls): ReactElement => (
  <div className="actions">
    {controls.player ? <SeatActions {...controls} by={controls.player} /> : <SharedActions {...controls} />}
  </div>
);
