import { type ReactElement, useLayoutEffect, useState } from 'react';
import { recall, remember } from '../storage/slot.js';
import { Button } from './button.js';

const KEY = 'tabiya.theme';

const systemTheme = (): string => (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');

/** The page follows the system until this is pressed, and again once it is pressed back. */
export function ThemeSwitch(): ReactElement {
  const [chosen, setChosen] = useState(() => recall(KEY));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? 'system';
  }, [chosen]);

  const toggle = (): void => {
    const wanted = (chosen ?? systemTheme()) === 'dark' ? 'light' : 'dark';
    const next = wanted === systemTheme() ? null : wanted;
    setChosen(next);
    remember(KEY, next);
  };
  return <Button label="Switch between light and dark" icon="moon" look="icon" onClick={toggle} />;
}
