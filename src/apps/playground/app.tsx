import { type ComponentType, lazy, type ReactElement, Suspense, useSyncExternalStore } from 'react';
import { PlayView } from './play/play-view.js';
import { Fallback } from './shell/fallback.js';
import { ThemeSwitch } from './shell/theme-switch.js';

interface View {
  /** The view is at `#id`. What follows a slash, as in `#id/…`, is its own. */
  readonly id: string;
  readonly title: string;
  readonly Component: ComponentType;
}

/** The tabs, in order. The first is the home page. */
const views: readonly [View, ...View[]] = [
  { id: 'play', title: 'Play', Component: PlayView },
  { id: 'computer', title: 'Computer', Component: lazy(() => import('./computer/computer-view.js')) },
  { id: 'online', title: 'Online', Component: lazy(() => import('./online/online-view.js')) },
  { id: 'analysis', title: 'Analysis', Component: lazy(() => import('./analysis/analysis-view.js')) },
];

const onHashChange = (listener: () => void): (() => void) => {
  window.addEventListener('hashchange', listener);
  return () => window.removeEventListener('hashchange', listener);
};

export function App(): ReactElement {
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const view = views.find(({ id }) => hash.split('/')[0] === `#${id}`) ?? views[0];
  return (
    <>
      <header className="masthead">
        <h1>tabiya</h1>
        <nav aria-label="Views">
          {views.map(({ id, title }) => (
            <a key={id} href={`#${id}`} aria-current={id === view.id ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main>
        <Fallback key={view.id} subject="This view">
          <Suspense>
            <view.Component />
          </Suspense>
        </Fallback>
      </main>
      <footer className="credits">
        Standard pieces by Colin M. L. Burnett, through react-chessboard, under{' '}
        <a href="https://creativecommons.org/licenses/by-sa/3.0/" rel="noreferrer">
          CC BY-SA 3.0
        </a>
        . Set in Inter, under the SIL Open Font License. <a href="./licenses.txt">Software licences</a>
      </footer>
    </>
  );
}
