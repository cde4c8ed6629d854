import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { Language, Position, Variant } from 'tabiya';
import { flatMap, left, right } from '#either';
import { readStart, VariantFields } from '../../setup/game-fields.js';
import { LanguageSelect, useLanguage } from '../../setup/language.js';
import { defaultRules, rulesOf, titleOf } from '../../setup/variants.js';
import { Button } from '../../shell/button.js';
import { Confirmation } from '../../shell/confirmation.js';
import { Dialog, Form } from '../../shell/dialog.js';
import type { Outcome } from '../../storage/slot.js';
import type { ReadingOptions } from '../document/source.js';
import { isFen, pgnFrom, readFen } from './starts.js';

/** Every game is checked before the list is shown, which takes a few seconds at this size. */
const LARGEST_MEGABYTES = 32;

/** A file's text, in whichever of the encodings of chess files it is in. */
async function readFile(file: File, language: Language): Promise<Outcome<string>> {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    return left({ message: `${file.name} is over ${LARGEST_MEGABYTES} MB, which is the most that this page opens` });
  }
  try {
    const [{ decodeFile }, buffer] = await Promise.all([
      import('../../../encoding/decode-file.js'),
      file.arrayBuffer(),
    ]);
    let text = '';
    for await (const piece of decodeFile([new Uint8Array(buffer)], { language })) {
      if (typeof piece === 'string') text += piece;
      else return left({ message: `${file.name}, line ${text.split(/\r\n?|\n/).length}: ${piece.cause}` });
    }
    return text.trim() === '' ? left({ message: `${file.name} is empty` }) : right(text);
  } catch (error) {
    return left({ message: `${file.name} could not be read: ${error}` });
  }
}

interface OpenOptions extends ReadingOptions {
  readonly language?: Language;
  readonly fileName?: string | null;
}

/** Opens a PGN text as a new document, or says why not. */
export type OpenText = (text: string, options?: OpenOptions) => Promise<string | null>;

interface OpenDialogProps {
  readonly onOpen: OpenText;
  readonly onClose: () => void;
}

export function OpenDialog({ onOpen, onClose }: OpenDialogProps): ReactElement {
  const [language, setLanguage] = useState(useLanguage()[0]);
  const [error, setError] = useState<string | null>(null);
  const [progress, setProgress] = useState<number | null>(null);
  const [doubt, setDoubt] = useState<Record<'chosen' | 'shuffled', Position<Variant>> | null>(null);
  const reading = useRef<AbortController | null>(null);
  useEffect(() => () => reading.current?.abort(), []);

  const openPgn = async (text: string, fileName: string | null = null): Promise<void> => {
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    setError(null);
    const refusal = await onOpen(text, { language, fileName, signal, onProgress: setProgress });
    if (signal.aborted) return;
    setProgress(null);
    setError(refusal);
  };
  const open = (form: FormData, text: string, fileName?: string): unknown => {
    if (text.trim() !== '' && !isFen(text)) return openPgn(text, fileName);
    const readings = flatMap(readStart(form), ({ rules, fen }) =>
      readFen(rules, text.trim() || fen || rules.toFen(rules.initialPosition)),
    );
    if (readings._tag === 'Left') return setError(readings.left.message);
    const { chosen, shuffled } = readings.right;
    return chosen && shuffled
      ? setDoubt({ chosen, shuffled })
      : openPgn(pgnFrom((chosen ?? shuffled) as Position<Variant>));
  };
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const [form, file] = [new FormData(input.form ?? undefined), input.files?.[0]];
    if (!file) return;
    const text = await readFile(file, language);
    input.value = '';
    if (text._tag === 'Left') setError(text.left.message);
    else if (input.isConnected) open(form, text.right, file.name);
  };

  return (
    <Dialog title="Open a game or a position" onClose={onClose}>
      <Form onSubmit={(form) => open(form, String(form.get('text')))}>
        <label className="field">
          <span>Paste PGN or FEN, or leave it empty for a fresh board</span>
          <textarea name="text" className="fen" rows={4} spellCheck={false} />
        </label>
        <div className="field">
          <span>Language of the PGN’s moves</span>
          <LanguageSelect label="Language of the PGN’s moves" value={language} onChange={setLanguage} />
        </div>
        <label className="field">
          <span>Or choose a file</span>
          <input type="file" onChange={({ target }) => openFile(target)} />
        </label>
        <VariantFields initial={defaultRules} />
        <p className="muted">The variant is for a FEN or a fresh board. A PGN names its own.</p>
        <div className="form-foot">
          <Button label="Open" look="primary" disabled={progress !== null} isFinal />
          {progress !== null && <progress aria-label="Checking the games" value={progress} />}
          <p className="refusal" role="alert">
            {error}
          </p>
        </div>
      </Form>
      {doubt && (
        <Confirmation
          question="Is this Chess960?"
          detail={`It has castling rights that only Chess960 allows. ${titleOf(rulesOf(doubt.chosen))} would drop them.`}
          tone="primary"
          answers={{
            'Drop the rights': () => openPgn(pgnFrom(doubt.chosen)),
            'Open as Chess960': () => openPgn(pgnFrom(doubt.shuffled)),
          }}
          onClose={() => setDoubt(null)}
        />
      )}
    </Dialog>
  );
}
