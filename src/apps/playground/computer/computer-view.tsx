import { type ReactElement, useState } from 'react';
import type { Game, Variant } from 'tabiya';
import { readSide, SideField } from '../setup/game-fields.js';
import { NewGameDialog } from '../setup/new-game-dialog.js';
import { FIRST_GAME } from '../setup/settings.js';
import { rulesOf } from '../setup/variants.js';
import { useRestartable } from '../storage/use-stored.js';
import { ComputerGame } from './computer-game.js';
import { LEVELS, levelTitle, newSitting, type Sitting, sittingSlot } from './sitting.js';

/** The sitting that `OpponentFields` were set to. */
function readSitting(game: Game<Variant>, form: FormData): Sitting {
  const side = readSide(form);
  const color = side === 'random' ? (Math.random() < 0.5 ? 'white' : 'black') : side;
  return newSitting(game, Number(form.get('level')), color);
}

const OpponentFields = ({ level, color }: Omit<Sitting, 'game'>): ReactElement => (
  <>
    <label className="field">
      <span>The computer’s level</span>
      <select name="level" defaultValue={level}>
        {LEVELS.map((choice) => (
          <option key={choice} value={choice}>
            {levelTitle(choice)}
          </option>
        ))}
      </select>
    </label>
    <SideField initial={color} />
  </>
);

const FIRST_SITTING = newSitting(FIRST_GAME, 3, 'white');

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
          view="computer"
          rules={rulesOf(initial.game.position)}
          seats={<OpponentFields level={initial.level} color={initial.color} />}
          onStart={(game, form) => start(readSitting(game, form))}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
