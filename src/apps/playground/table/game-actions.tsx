import type { ReactElement } from 'react';
import { type Color, type Game, isPlaying, type Variant } from 'tabiya';
import type { GameEvent } from 'tabiya/machines';
import { sideName } from '../board/speech.js';
import { kitOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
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

/** For two people at one board. */
function UndoAndRedo({ game, send }: GameControls): ReactElement {
  const inPlay = isPlaying(game);
  // Which endings can be undone is for the machine to say.
  const canUndo = inPlay ? game.history.length > 0 : kitOf(game).step(game, { type: 'undo', at: 0 })._tag === 'Right';
  const canRedo = inPlay && game.future.length > 0;
  return (
    <>
      <Button label="Undo" icon="undo" look="quiet" disabled={!canUndo} onClick={() => send({ type: 'undo' })} />
      <Button label="Redo" icon="redo" look="quiet" disabled={!canRedo} onClick={() => send({ type: 'redo' })} />
    </>
  );
}

function Takeback({ game, send, onTakeback, by }: GameControls & { readonly by: Color }): ReactElement {
  const canAsk = isPlaying(game) && game.takebackRequest === null && game.history.some(({ color }) => color === by);
  const ask = canAsk ? () => send({ type: 'requestTakeback', by }) : null;
  const takeBack = onTakeback === undefined ? ask : onTakeback;
  return <Button label="Takeback" icon="undo" look="quiet" isFinal disabled={!takeBack} onClick={() => takeBack?.()} />;
}

export function GameActions(controls: GameControls): ReactElement {
  const { game, send, player } = controls;
  const inPlay = isPlaying(game);
  // At a shared board either side may do these at any time, so the answer says which.
  const answers = (type: 'offerDraw' | 'resign', verb: string) =>
    player
      ? { [`Yes, ${verb}`]: () => send({ type, by: player }) }
      : Object.fromEntries(SIDES.map((by) => [`${sideName(by)} ${verb}s`, () => send({ type, by })]));
  return (
    <div className="actions">
      {player ? <Takeback {...controls} by={player} /> : <UndoAndRedo {...controls} />}
      <ConfirmButton
        label="Offer draw"
        icon="draw"
        look="quiet"
        disabled={!inPlay || game.drawOffer !== null}
        question={player ? 'Offer a draw?' : 'Who offers a draw?'}
        tone="primary"
        answers={answers('offerDraw', 'offer')}
        refusal="Play on"
      />
      <ConfirmButton
        label="Resign"
        icon="flag"
        look="quiet"
        disabled={!inPlay}
        question={player ? `Resign as ${sideName(player)}?` : 'Who resigns?'}
        answers={answers('resign', 'resign')}
        refusal="Play on"
      />
    </div>
  );
}
