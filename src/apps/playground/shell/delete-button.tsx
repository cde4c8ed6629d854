import { type ReactElement, useState } from 'react';
import { Button } from './button.js';

interface DeleteButtonProps {
  readonly label: string;
  /** What it says once it has been pressed, for a second press to agree to. */
  readonly warning: string;
  readonly onDelete: () => void;
}

export function DeleteButton({ label, warning, onDelete }: DeleteButtonProps): ReactElement {
  const [isArmed, setArmed] = useState(false);
  return isArmed ? (
    <Button label={warning} look="danger" onClick={onDelete} />
  ) : (
    <Button label={label} icon="bin" look="icon" onClick={() => setArmed(true)} />
  );
}
