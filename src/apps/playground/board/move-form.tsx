import { type ReactElement, useState } from 'react';
import { Button } from '../shell/buttons.js';

interface MoveFormProps {
  /** Returns whether the move was taken. If not, the text stays to be corrected. */
  readonly onMove: (text: string) => boolean;
  /** Why no move can be typed just now. */
  readonly whyNot?: string | undefined;
}

export function MoveForm({ onMove, whyNot }: MoveFormProps): ReactElement {
  const [text, setText] = useState('');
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
        placeholder={whyNot ?? 'Type a move, like Nf3'}
        value={text}
        onChange={({ target }) => setText(target.value)}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
      />
      <Button label="Move" disabled={whyNot !== undefined} />
    </form>
  );
}
