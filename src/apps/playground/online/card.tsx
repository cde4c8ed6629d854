import type { ReactElement, ReactNode } from 'react';

/** What the view shows while it has no board. */
export const Card = ({ title, children }: { readonly title: string; readonly children: ReactNode }): ReactElement => (
  <section className="panel card" aria-label="Online">
    <h2 aria-live="polite">{title}</h2>
    {children}
  </section>
);
