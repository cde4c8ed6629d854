import { type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './button.js';

interface DialogProps {
  readonly title: string;
  readonly className?: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. */
export function Dialog({ title, className, onClose, children }: DialogProps): ReactElement {
  const heading = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it before it is removed gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-labelledby={heading}
      // React would pass the event on to a dialog that this one was opened from.
      onCancel={({ target, currentTarget }) => target === currentTarget && onClose()}
    >
      <h2 id={heading}>{title}</h2>
      {children}
      <Button label="Close" icon="close" look="icon" onClick={onClose} />
    </dialog>
  );
}

interface FormProps {
  readonly onSubmit: (fields: FormData) => unknown;
  readonly children: ReactNode;
}

/** A dialog's form, which is handled in the page. */
export const Form = ({ onSubmit, children }: FormProps): ReactElement => (
  <form
    className="form"
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit(new FormData(event.currentTarget));
    }}
  >
    {children}
  </form>
);
