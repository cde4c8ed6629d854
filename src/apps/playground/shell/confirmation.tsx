import { type ReactElement, useState } from 'react';
import { Button, type ButtonProps } from './button.js';
import { Dialog } from './dialog.js';

export interface Question {
  /** Such as `Resign the game?` */
  readonly question: string;
  /** What would be lost. */
  readonly detail?: string | undefined;
  /** What each way of agreeing is called, and what it does. */
  readonly answers: Readonly<Record<string, () => unknown>>;
  /** What the way out is called. Default: `Cancel`. */
  readonly refusal?: string | undefined;
  /** Default: `danger`. */
  readonly tone?: 'danger' | 'primary';
}

/** Asks before what cannot be taken back. The way out has the focus, so a key pressed twice agrees to nothing. */
export function Confirmation(props: Question & { readonly onClose: () => void }): ReactElement {
  const { question, detail, answers, refusal = 'Cancel', tone = 'danger', onClose } = props;
  return (
    <Dialog title={question} className="confirmation" onClose={onClose}>
      {detail && <p className="muted">{detail}</p>}
      <div className="button-row">
        <Button label={refusal} onClick={onClose} />
        {Object.entries(answers).map(([label, act]) => (
          <Button
            key={label}
            label={label}
            look={tone}
            isFinal
            onClick={() => {
              onClose();
              act();
            }}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** A button that asks first. Its question stays until it is answered, or until the button is disabled. */
export function ConfirmButton(props: Question & Omit<ButtonProps, 'onClick'>): ReactElement {
  const [isAsking, setAsking] = useState(false);
  if (isAsking && props.disabled) setAsking(false);
  return (
    <>
      <Button {...props} onClick={() => setAsking(true)} />
      {isAsking && <Confirmation {...props} onClose={() => setAsking(false)} />}
    </>
  );
}
