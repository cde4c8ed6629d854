import { type ReactElement, useState } from 'react';
import type { Variant } from 'tabiya';
import { createAnalysisKit } from 'tabiya/machines';
import type { AnalysisBinding } from 'tabiya/react';
import { textOf } from '../../setup/game-fields.js';
import { Button } from '../../shell/button.js';
import { Dialog, Form } from '../../shell/dialog.js';
import { knownTag, RESULTS, resultOf, resultTitle } from '../wording.js';

const USUAL_TAGS = ['White', 'Black', 'Result', 'Date', 'Event', 'Site', 'Round', 'WhiteElo', 'BlackElo'];

/** PGN 8.1.1.3 */
const DATE = String.raw`[\d?]{4}\.[\d?]{2}\.[\d?]{2}`;

/** The moves depend on these. */
const isFixed = (name: string): boolean => /^(?:fen|setup|variant)$/i.test(name);

interface TagsDialogProps extends Pick<AnalysisBinding<Variant>, 'rules' | 'analysis' | 'send'> {
  readonly onClose: () => void;
}

/** All of a game's tags, to read and change. */
export function TagsDialog({ rules, analysis, send, onClose }: TagsDialogProps): ReactElement {
  const [error, setError] = useState<string | null>(null);
  const { game } = analysis;
  const names = [...new Set([...USUAL_TAGS, ...Object.keys(game.tags)])];
  const shown = (name: string): string => (name === 'Result' ? resultOf(game) : knownTag(game, name));

  const save = (form: FormData): void => {
    const [newName, newValue] = [textOf(form, 'name'), textOf(form, 'value')];
    const changed = names
      .map((name) => [name, textOf(form, `tag ${name}`)] as const)
      .filter(([name, value]) => value !== shown(name).trim());
    const events = [...changed, ...(newName || newValue ? [[newName, newValue] as const] : [])].map(
      ([name, value]) => ({ type: 'analysis/setTag', name, value: value || null }) as const,
    );
    const steps = events.map((event) => createAnalysisKit(rules).analysisStep(analysis, event));
    const refused = steps.find((step) => step._tag === 'Left');
    if (refused) setError(refused.left.message);
    else {
      for (const event of events) send(event);
      onClose();
    }
  };

  const field = (name: string): ReactElement => {
    const common = { name: `tag ${name}`, 'aria-label': name, defaultValue: shown(name) };
    if (name === 'Result')
      return (
        <select {...common}>
          {RESULTS.map((value) => (
            <option key={value} value={value}>
              {resultTitle(value)}
            </option>
          ))}
        </select>
      );
    // A date that a file has in another form may stay as it is.
    const isDate = name === 'Date' && new RegExp(`^(?:${DATE})?$`).test(shown(name));
    const format = isDate && {
      pattern: DATE,
      placeholder: 'YYYY.MM.DD',
      title: 'YYYY.MM.DD, with ?? for what is unknown',
    };
    return <input {...common} {...format} readOnly={isFixed(name)} autoComplete="off" />;
  };

  return (
    <Dialog title="Tags" onClose={onClose}>
      <Form onSubmit={save}>
        <div className="tags">
          {names.map((name) => (
            <div key={name}>
              <span>{name}</span>
              {field(name)}
            </div>
          ))}
          <div>
            <input name="name" aria-label="Name of a new tag" placeholder="New tag" autoComplete="off" />
            <input name="value" aria-label="Value of the new tag" autoComplete="off" />
          </div>
        </div>
        <p className="muted">Empty a tag to remove it.</p>
        <div className="form-foot">
          <Button label="Save the tags" look="primary" />
          <p className="refusal" role="alert">
            {error}
          </p>
        </div>
      </Form>
    </Dialog>
  );
}
