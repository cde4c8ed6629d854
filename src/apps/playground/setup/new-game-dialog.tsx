import { type ReactElement, type ReactNode, useState } from 'react';
import type { Game, Rules, Variant } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { flatMap, right } from '#either';
import { Button } from '../shell/button.js';
import { Dialog, Form } from '../shell/dialog.js';
import type { Outcome } from '../storage/slot.js';
import { readStart, textOf, VariantFields } from './game-fields.js';
import { LanguageSelect, useLanguage } from './language.js';
import { readPace } from './pace.js';
import { LastSettings, recallSettings, rememberSettings, todaysTags } from './settings.js';
import { rulesOf } from './variants.js';

const CUSTOM = 'custom';

const PACES = [
  ['No clock', ''],
  ['1+0', '60'],
  ['3+2', '180+2'],
  ['10+0', '600'],
  ['15+10', '900+10'],
  ['Custom', CUSTOM],
] as const;

const timeControlFrom = (form: FormData): Outcome<string | null> =>
  form.get('pace') === CUSTOM ? readPace(textOf(form, 'timeControl')) : right(textOf(form, 'pace') || null);

const gameFrom = (form: FormData): Outcome<Game<Variant>> =>
  flatMap(readStart(form), ({ rules, fen }) =>
    flatMap(timeControlFrom(form), (timeControl) =>
      createGameKit(rules).newGame({
        fen: textOf(form, 'fen') || fen,
        timeControl,
        policy: form.get('policy') === 'fide' ? 'fide' : 'online',
        players: { white: textOf(form, 'white') || null, black: textOf(form, 'black') || null },
        tags: todaysTags(),
      }),
    ),
  );

interface NewGameDialogProps {
  /** The name under which the form's settings are remembered. */
  readonly view: string;
  /** The variant that is offered until a game has been started. */
  readonly rules: Rules;
  /** Fields that say who plays, in place of the two names. */
  readonly seats?: ReactNode;
  readonly onStart: (game: Game<Variant>, form: FormData) => void;
  readonly onClose: () => void;
}

export function NewGameDialog({ view, rules, seats, onStart, onClose }: NewGameDialogProps): ReactElement {
  const [last] = useState(() => recallSettings(view));
  const [pace, setPace] = useState(last.pace ?? '');
  const [error, setError] = useState<string | null>(null);
  const [language, setLanguage] = useLanguage();
  const start = (form: FormData): void => {
    const game = gameFrom(form);
    if (game._tag === 'Left') setError(game.left.message);
    else {
      rememberSettings(view, form);
      onStart(game.right, form);
    }
  };
  return (
    <Dialog title="New game" onClose={onClose}>
      <Form onSubmit={start}>
        <LastSettings value={last}>{seats}</LastSettings>
        <VariantFields initial={rulesOf({ variant: last.variant ?? rules.name })} />
        <fieldset className="field">
          <legend>Clock, in minutes + seconds a move</legend>
          <div className="choices">
            {PACES.map(([label, value]) => (
              <label key={label}>
                <input
                  type="radio"
                  name="pace"
                  value={value}
                  checked={pace === value}
                  onChange={() => setPace(value)}
                />
                {label}
              </label>
            ))}
          </div>
        </fieldset>
        {pace === CUSTOM && (
          <label className="field">
            <span>Minutes + seconds a move</span>
            <input
              name="timeControl"
              defaultValue={last.timeControl}
              placeholder="5+3, 30s+0 or 40/90+30:30+30"
              required
            />
          </label>
        )}
        <label className="field">
          <span>Repetition and fifty moves</span>
          <select name="policy" defaultValue={last.policy}>
            <option value="online">Draw at once, as online</option>
            <option value="fide">Must be claimed, as under FIDE rules</option>
          </select>
        </label>
        {!seats && (
          <div className="field-pair">
            <label className="field">
              <span>White’s name</span>
              <input name="white" defaultValue={last.white} placeholder="Optional" autoComplete="off" />
            </label>
            <label className="field">
              <span>Black’s name</span>
              <input name="black" defaultValue={last.black} placeholder="Optional" autoComplete="off" />
            </label>
          </div>
        )}
        <div className="field-pair">
          <label className="field">
            <span>Starting FEN</span>
            <input name="fen" placeholder="Optional" autoComplete="off" spellCheck={false} />
          </label>
          <div className="field">
            <span>Language of moves</span>
            <LanguageSelect label="Language of moves" value={language} onChange={setLanguage} />
          </div>
        </div>
        <div className="form-foot">
          <Button label="Start the game" look="primary" isFinal />
          <p className="refusal" role="alert">
            {error}
          </p>
        </div>
      </Form>
    </Dialog>
  );
}
