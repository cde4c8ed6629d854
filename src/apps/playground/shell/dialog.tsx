import { Component, type ReactElement, type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Button } from './buttons.js';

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

interface FallbackProps {
  readonly subject: string;
  readonly children: ReactNode;
}

/** Keeps the rest of the page alive when one part fails, as a lazy one does once the server has stopped. */
export class Fallback extends Component<FallbackProps, { readonly failure: string | null }> {
  override state = { failure: null };

  static getDerivedStateFromError(error: unknown): { failure: string } {
    return { failure: String(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === null) return this.props.children;
    return (
      <p className="banner" role="alert">
        {this.props.subject} could not be shown. Reload the page to try again. ({this.state.failure})
      </p>
    );
  }
}
