import { type ReactElement, useMemo, useState } from 'react';
import { exampleIn, useLanguage } from '../setup/language.js';
import { Button } from '../shell/button.js';

interface MoveFormProps {
  /** Returns whether the move was taken. If not, the text stays to be corrected. */
  readonly onMove: (text: string) => boolean;
}

export function MoveForm({ onMove }: MoveFormProps): ReactElement {
  const [text, setText] = useState('');
  const [language] = useLanguage();
  const example = useMemo(() => exampleIn(language), [language]);
  return (
    <form
      className="move-form"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim() && onMove(text.trim())) setText('');
      }}
    >
      <input
        aria-label="Type a move"
        placeholder={`Type a move, like ${example}`}
        value={text}
        onChange={({ target }) => setText(target.value)}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
      />
      <Button label="Move" />
    </form>
  );
}
