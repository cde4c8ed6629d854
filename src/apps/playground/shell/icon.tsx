import { memo, type ReactElement } from 'react';

const PATHS = {
  first: 'M7 6v12M17 6l-6 6 6 6',
  back: 'M15 6l-6 6 6 6',
  forward: 'M9 6l6 6-6 6',
  last: 'M17 6v12M7 6l6 6-6 6',
  flip: 'M8 19V5M4.5 8.5L8 5l3.5 3.5M16 5v14M12.5 15.5L16 19l3.5-3.5',
  undo: 'M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10',
  redo: 'M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14',
  flag: 'M6 21V4M6 5h12l-3 4 3 4H6',
  draw: 'M6 9.5h12M6 14.5h12',
  plus: 'M12 5v14M5 12h14',
  close: 'M6 6l12 12M18 6L6 18',
  search: 'M15.5 15.5L20 20M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 00-13 0',
  copy: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5',
  download: 'M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14',
  external: 'M14 5h5v5M19 5l-8 8M10 6H5v13h13v-5',
  up: 'M12 19V5M6.5 10.5L12 5l5.5 5.5',
  down: 'M12 5v14M6.5 13.5L12 19l5.5-5.5',
  top: 'M6 4h12M12 20V9M7.5 13.5L12 9l4.5 4.5',
  bin: 'M5 7h14M9.5 7V4.5h5V7M7 7l1 13h8l1-13',
  tag: 'M4 4h8l8 8-8 8-8-8zM8.5 8.5h.01',
  pointer: 'M6 4l12 7-5.5 1.5L10 18z',
  moon: 'M19.5 14.5A8 8 0 019.5 4.5a8 8 0 1010 10z',
} as const;

export type IconName = keyof typeof PATHS;

export const Icon = memo(
  ({ name }: { readonly name: IconName }): ReactElement => (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  ),
);
