import type { ReactElement } from 'react';
import { glyphOf } from '../wording.js';

type Choices = readonly (readonly [nag: number, meaning: string])[];

const VERDICTS: Choices = [
  [3, 'Brilliant move'],
  [1, 'Good move'],
  [5, 'Interesting move'],
  [6, 'Dubious move'],
  [2, 'Mistake'],
  [4, 'Blunder'],
];

const ASSESSMENTS: Choices = [
  [18, 'White is winning'],
  [16, 'White is better'],
  [14, 'White is slightly better'],
  [10, 'Equal position'],
  [13, 'Unclear position'],
  [15, 'Black is slightly better'],
  [17, 'Black is better'],
  [19, 'Black is winning'],
];

const REMARKS: Choices = [
  [7, 'Only move'],
  [146, 'Novelty'],
  [22, 'Zugzwang'],
  [32, 'Development'],
  [36, 'Initiative'],
  [40, 'Attack'],
  [132, 'Counterplay'],
  [44, 'Compensation'],
  [138, 'Time trouble'],
  [140, 'With the idea'],
];

const isAmong = (choices: Choices, nag: number): boolean => choices.some(([known]) => known === nag);

interface GlyphsProps {
  readonly nags: readonly number[];
  /** The start has no move to judge. */
  readonly isStart: boolean;
  readonly onChange: (nags: readonly number[]) => unknown;
}

/** A move's NAGs: at most one verdict on it, one assessment of its position, and any number of remarks. */
export function Glyphs({ nags, isStart, onChange }: GlyphsProps): ReactElement {
  const toggle = (nag: number, rivals: Choices = []): unknown => {
    const others = nags.filter((kept) => kept !== nag && !isAmong(rivals, kept));
    return onChange(nags.includes(nag) ? others : [...others, nag].sort((a, b) => a - b));
  };
  const buttons = (choices: Choices, isDisabled: boolean): ReactElement[] =>
    choices.map(([nag, meaning]) => (
      <button
        key={nag}
        type="button"
        className="button"
        title={meaning}
        aria-label={`${glyphOf(nag)} ${meaning}`}
        aria-pressed={nags.includes(nag)}
        disabled={isDisabled}
        onClick={() => toggle(nag, choices)}
      >
        {glyphOf(nag)}
      </button>
    ));
  // A file may have any NAG, and each must be removable.
  const unlisted = nags.filter((nag) => !isAmong([...VERDICTS, ...ASSESSMENTS, ...REMARKS], nag));
  return (
    <div className="glyphs">
      {buttons(VERDICTS, isStart)}
      <select aria-label="More marks" value="" onChange={({ target }) => toggle(Number(target.value))}>
        <option value="" hidden>
          More
        </option>
        {[...REMARKS, ...unlisted.map((nag) => [nag, glyphOf(nag)] as const)].map(([nag, meaning]) => (
          <option key={nag} value={nag}>
            {nags.includes(nag) ? `Remove: ${meaning}` : meaning}
          </option>
        ))}
      </select>
      {buttons(ASSESSMENTS, false)}
    </div>
  );
}
