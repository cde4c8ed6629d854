import type { ReactElement } from 'react';
import type { Game, Variant } from 'tabiya';
import { readSide, SideField } from '../setup/side-field.js';
import { LEVELS, levelTitle, newSitting, type Sitting } from './sitting.js';

/** The sitting that `OpponentFields` were set to. */
export function readSitting(game: Game<Variant>, form: FormData): Sitting {
  const side = readSide(form);
  const color = side === 'random' ? (Math.random() < 0.5 ? 'white' : 'black') : side;
  return newSitting(game, Number(form.get('level')), color);
}

export const OpponentFields = ({ level, color }: Omit<Sitting, 'game'>): ReactElement => (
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
