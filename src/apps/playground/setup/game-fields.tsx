import { type ReactElement, use, useState } from 'react';
import type { ChessError, Color, Either, Rules } from 'tabiya';
import { allVariants, chess960, chess960Position } from 'tabiya/variants';
import { map, right } from '#either';
import { LastSettings } from './settings.js';
import { summaryOf } from './summaries.js';
import { rulesOf, titleOf } from './variants.js';

type Side = Color | 'random';

const SIDES = [
  ['White', 'white'],
  ['Black', 'black'],
  ['Random', 'random'],
] as const;

export const readSide = (form: FormData): Side => form.get('side') as Side;

export function SideField({ initial }: { readonly initial: Side }): ReactElement {
  const chosen = use(LastSettings).side ?? initial;
  return (
    <fieldset className="field">
      <legend>You play</legend>
      <div className="choices">
        {SIDES.map(([label, value]) => (
          <label key={value}>
            <input type="radio" name="side" value={value} defaultChecked={value === chosen} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const textOf = (form: FormData, name: string): string => String(form.get(name) ?? '').trim();

export interface Start {
  readonly rules: Rules;
  /** Undefined for the variant's own start. */
  readonly fen: string | undefined;
}

/** What `VariantFields` were set to. Chess960 with no number is drawn at random. */
export function readStart(form: FormData): Either<ChessError, Start> {
  const rules = rulesOf({ variant: textOf(form, 'variant') });
  if (rules.name !== chess960.name) return right({ rules, fen: undefined });
  const white = Number(textOf(form, 'whiteArray') || Math.floor(Math.random() * 960));
  const position = chess960Position(white, Number(textOf(form, 'blackArray') || white));
  return map((start: typeof chess960.initialPosition) => ({ rules, fen: chess960.toFen(start) }))(position);
}

interface VariantSelectProps {
  readonly value: Rules;
  readonly onChange: (rules: Rules) => void;
}

export const VariantSelect = ({ value, onChange }: VariantSelectProps): ReactElement => (
  <label className="field">
    <span>Variant</span>
    <select name="variant" value={value.name} onChange={({ target }) => onChange(rulesOf({ variant: target.value }))}>
      {allVariants.map((rules) => (
        <option key={rules.name} value={rules.name}>
          {titleOf(rules)}
        </option>
      ))}
    </select>
  </label>
);

/** A form's choice of variant and, for Chess960, of its numbered arrays. */
export function VariantFields({ initial }: { readonly initial: Rules }): ReactElement {
  const [rules, setRules] = useState(initial);
  return (
    <>
      <VariantSelect value={rules} onChange={setRules} />
      <p className="summary">{summaryOf(rules)}</p>
      {rules.name === chess960.name && (
        <div className="field-pair">
          <label className="field">
            <span>Position number</span>
            <input name="whiteArray" type="number" min={0} max={959} placeholder="0 to 959, or random" />
          </label>
          <label className="field">
            <span>Black’s number</span>
            <input name="blackArray" type="number" min={0} max={959} placeholder="The same" />
          </label>
        </div>
      )}
    </>
  );
}
