import { type ReactElement, useState } from 'react';
import type { Rules } from 'tabiya';
import type { PgnGame } from 'tabiya/pgn';
import { flatMap, left, right } from '#either';
import { readStart, VariantFields } from '../setup/game-fields.js';
import { Dialog } from '../shell/notices.js';
import type { Outcome } from '../storage/slot.js';
import { readGames } from './sources.js';

/** Every game is checked before the list is shown, which takes a few seconds at this size. */
const LARGEST_MEGABYTES = 32;

/** A file's text, in whichever of the encodings of chess files it is in. */
export async function readFile(file: File): Promise<Outcome<string>> {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    return left({ message: `${file.name} is over ${LARGEST_MEGABYTES} MB, which is the most that this page opens` });
  }
  try {
    const [{ decodeFile }, buffer] = await Promise.all([import('../../encoding/decode-file.js'), file.arrayBuffer()]);
    let text = '';
    for await (const piece of decodeFile([new Uint8Array(buffer)])) {
      if (typeof piece === 'string') text += piece;
      else return left({ message: `${file.name}, line ${text.split(/\r\n?|\n/).length}: ${piece.cause}` });
    }
    return right(text);
  } catch (error) {
    return left({ message: `${file.name} could not be read: ${error}` });
  }
}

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
