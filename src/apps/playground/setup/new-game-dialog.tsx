import { type ReactElement, type ReactNode, useState } from 'react';
import type { ChessError, Either, Game, Rules, Variant } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { flatMap } from '#either';
import { Dialog } from '../shell/notices.js';
import { readStart, textOf, VariantFields } from './game-fields.js';

const CUSTOM = 'custom';

const PACES = [
  ['No clock', ''],
  ['1+0', '60'],
  ['3+2', '180+2'],
  ['10+0', '600'],
  ['15+10', '900+10'],
  ['Custom', CUSTOM],
] as const;

const gameFrom = (form: FormData): Either<ChessError, Game<Variant>> =>
  flatMap(readStart(form), ({ rules, fen }) =>
    createGameKit(rules).newGame({
      fen: textOf(form, 'fen') || fen,
      timeControl: textOf(form, form.get('pace') === CUSTOM ? 'timeControl' : 'pace') || null,
      policy: form.get('policy') === 'fide' ? 'fide' : 'online',
      players: { white: textOf(form, 'white') || null, black: textOf(form, 'black') || null },
    }),
  );

interface NewGameDialogProps {
  /** The variant that is offered first. */
  readonly rules: Rules;
  /** Fields that say who plays, in place of the two names. */
  readonly seats?: ReactNode;
  readonly onStart: (game: Game<Variant>, form: FormData) => void;
  readonly onClose: () => void;
}

export function NewGameDialog({ rules, seats, onStart, onClose }: NewGameDialogProps): ReactElement {
  const [pace, setPace] = useState('');
  const [error, setError] = useState<string | null>(null);
  return (
    <Dialog title="New game" onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          const game = gameFrom(form);
          if (game._tag === 'Left') setError(game.left.message);
          else onStart(game.right, form);
        }}
      >
        {seats}
        <VariantFields initial={rules} />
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
            <span>Time control in seconds, as PGN writes it</span>
            <input name="timeControl" placeholder="300+3, or 40/5400+30:1800+30" required />
          </label>
        )}
        <label className="field">
          <span>Repetition and fifty moves</span>
          <select name="policy">
            <option value="online">Draw at once, as online</option>
            <option value="fide">Must be claimed, as under FIDE rules</option>
          </select>
        </label>
        {!seats && (
          <div className="field-pair">
            <label className="field">
              <span>White’s name</span>
              <input name="white" placeholder="Optional" autoComplete="off" />
            </label>
            <label className="field">
              <span>Black’s name</span>
              <input name="black" placeholder="Optional" autoComplete="off" />
            </label>
          </div>
        )}
        <label className="field">
          <span>Starting position, in FEN</span>
          <input name="fen" placeholder="Optional" autoComplete="off" spellCheck={false} />
        </label>
        <p className="refusal" role="alert">
          {error}
        </p>
        <button type="submit" className="button is-primary">
          Start the game
        </button>
      </form>
    </Dialog>
  );
}
