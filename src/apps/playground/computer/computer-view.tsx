import { type ReactElement, useState } from 'react';
import { createGameKit } from 'tabiya/machines';
import { NewGameDialog } from '../setup/new-game-dialog.js';
import { defaultRules, rulesOf } from '../setup/variants.js';
import { useRestartable } from '../storage/use-restartable.js';
import { ComputerGame } from './computer-game.js';
import { OpponentFields, readSitting } from './opponent-fields.js';
import { newSitting, type Sitting, sittingSlot } from './sitting.js';

const FIRST_SITTING = newSitting(createGameKit(defaultRules).initialGame, 3, 'white');

/** A game against the engine, which thinks in a worker. */
export default function ComputerView(): ReactElement {
  const { initial, key, isFromAnotherTab, save, restart, notices } = useRestartable(sittingSlot, FIRST_SITTING);
  const [isChoosing, setChoosing] = useState(false);

  const start = (sitting: Sitting): void => {
    restart(sitting);
    setChoosing(false);
  };
  return (
    <>
      {notices}
      <ComputerGame
        key={key}
        initial={initial}
        follows={isFromAnotherTab}
        onChange={save}
        onNewGame={() => setChoosing(true)}
      />
      {isChoosing && (
        <NewGameDialog
          rules={rulesOf(initial.game.position)}
          seats={<OpponentFields level={initial.level} color={initial.color} />}
          onStart={(game, form) => start(readSitting(game, form))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
