import { useEffect, useEffectEvent } from 'react';

const isForThePage = (event: KeyboardEvent): boolean =>
  !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) &&
  !(event.target instanceof Element && event.target.closest('input, textarea, select, dialog, [role="dialog"]'));

/** Runs an action for a key, by its `KeyboardEvent.key`, unless a field, a dialog or the board has a use for it. */
export function useShortcuts(actions: Readonly<Record<string, () => unknown>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key];
    if (!action || !isForThePage(event)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}
