import { type ReactElement, useState } from 'react';

interface MoveFormProps {
  /** Returns whether the move was taken. If not, the text stays to be corrected. */
  readonly onMove: (text: string) => boolean;
}

export function MoveForm({ onMove }: MoveFormProps): ReactElement {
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
        placeholder="Type a move, like Nf3"
        value={text}
        onChange={({ target }) => setText(target.value)}
        autoCapitalize="off"
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="send"
      />
      <button type="submit" className="button">
        Move
      </button>
    </form>
  );
}
