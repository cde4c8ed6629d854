import type { ReactElement } from 'react';
import type { Color, Game, Variant } from 'tabiya';
import { LEVELS, levelTitle, newSitting, type Sitting } from './sitting.js';

const SIDES = [
  ['White', 'white'],
  ['Black', 'black'],
  ['Random', 'random'],
] as const;

/** The sitting that `OpponentFields` were set to. */
export function readSitting(game: Game<Variant>, form: FormData): Sitting {
  const side = form.get('side') as Color | 'random';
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
    <fieldset className="field">
      <legend>You play</legend>
      <div className="choices">
        {SIDES.map(([label, value]) => (
          <label key={value}>
            <input type="radio" name="side" value={value} defaultChecked={value === color} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  </>
);
