import { Component, type ReactNode } from 'react';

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
