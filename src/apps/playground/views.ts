import { type ComponentType, lazy } from 'react';
import { PlayView } from './play/play-view.js';

interface View {
  /** The view is at `#id`. What follows a slash, as in `#id/…`, is its own. */
  readonly id: string;
  readonly title: string;
  readonly Component: ComponentType;
}

/** The tabs, in order. The first is the home page. */
export const views: readonly [View, ...View[]] = [
  { id: 'play', title: 'Play', Component: PlayView },
  { id: 'computer', title: 'Computer', Component: lazy(() => import('./computer/computer-view.js')) },
  { id: 'online', title: 'Online', Component: lazy(() => import('./online/online-view.js')) },
  { id: 'analysis', title: 'Analysis', Component: lazy(() => import('./analysis/analysis-view.js')) },
];
