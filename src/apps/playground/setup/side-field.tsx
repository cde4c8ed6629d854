import type { ReactElement } from 'react';
import type { Color } from 'tabiya';

type Side = Color | 'random';

const SIDES = [
  ['White', 'white'],
  ['Black', 'black'],
  ['Random', 'random'],
] as const;

export const readSide = (form: FormData): Side => form.get('side') as Side;

export const SideField = ({ initial }: { readonly initial: Side }): ReactElement => (
  <fieldset className="field">
    <legend>You play</legend>
    <div className="choices">
      {SIDES.map(([label, value]) => (
        <label key={value}>
          <input type="radio" name="side" value={value} defaultChecked={value === initial} />
          {label}
        </label>
      ))}
    </div>
  </fieldset>
);
