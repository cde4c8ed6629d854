import { type ReactElement, useState } from 'react';
import type { Rules } from 'tabiya';
import type { PgnGame } from 'tabiya/pgn';
import { flatMap, right } from '#either';
import { readStart, VariantFields } from '../setup/variant-fields.js';
import { Dialog } from '../shell/dialog.js';
import type { Outcome } from '../storage/attempt.js';
import { readFile } from './read-file.js';
import { readGames } from './sources.js';

interface OpenDialogProps {
  /** The variant that is offered first. */
  readonly rules: Rules;
  readonly onOpen: (games: readonly PgnGame[]) => void;
  readonly onClose: () => void;
}

export function OpenDialog({ rules, onOpen, onClose }: OpenDialogProps): ReactElement {
  const [error, setError] = useState<string | null>(null);

  const open = (form: FormData, given: Outcome<string>): void => {
    const games = flatMap(given, (text) => flatMap(readStart(form), (start) => readGames(text, start)));
    if (games._tag === 'Left') setError(games.left.message);
    else onOpen(games.right);
  };
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const [form, file] = [new FormData(input.form ?? undefined), input.files?.[0]];
    if (!file) return;
    const text = await readFile(file);
    input.value = '';
    if (text._tag === 'Right' && text.right.trim() === '') setError(`${file.name} is empty`);
    else open(form, text);
  };

  return (
    <Dialog title="Open a game or a position" onClose={onClose}>
      <form
        className="form"
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          open(form, right(String(form.get('text'))));
        }}
      >
        <label className="field">
          <span>Paste PGN or FEN, or leave it empty for a fresh board</span>
          <textarea name="text" className="fen" rows={7} spellCheck={false} />
        </label>
        <label className="field">
          <span>Or choose a file</span>
          <input type="file" onChange={({ target }) => openFile(target)} />
        </label>
        <VariantFields initial={rules} />
        <p className="muted">The variant is for a FEN or a fresh board. A PGN names its own.</p>
        <p className="refusal" role="alert">
          {error}
        </p>
        <button type="submit" className="button is-primary">
          Open
        </button>
      </form>
    </Dialog>
  );
}
