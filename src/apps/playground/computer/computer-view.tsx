import { type ReactElement, useState } from 'react';
import { createGameKit } from 'tabiya/machines';
import { NewGameDialog } from '../play/new-game-dialog.js';
import { defaultRules, rulesOf } from '../setup/variants.js';
import { useStored } from '../storage/use-stored.js';
import { ComputerGame } from './computer-game.js';
import { OpponentFields, readSitting } from './opponent-fields.js';
import { newSitting, type Sitting, sittingSlot } from './sitting.js';

const FIRST_SITTING = newSitting(createGameKit(defaultRules).initialGame, 3, 'white');

/** A game against the engine, which thinks in a worker. */
export default function ComputerView(): ReactElement {
  const { value, revision, save, notices } = useStored(sittingSlot);
  const [started, setStarted] = useState({ sitting: value, revision, count: 0 });
  const [isChoosing, setChoosing] = useState(false);
  const follows = started.revision !== revision;
  const initial = (follows ? value : started.sitting) ?? FIRST_SITTING;

  const start = (sitting: Sitting): void => {
    save(sitting);
    setStarted({ sitting, revision, count: started.count + 1 });
    setChoosing(false);
  };
  return (
    <>
      {notices}
      <ComputerGame
        key={`${revision} ${started.count}`}
        initial={initial}
        follows={follows}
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
