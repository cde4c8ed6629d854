import { type ReactElement, useEffect, useEffectEvent } from 'react';
import { Button } from '../shell/button.js';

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

interface StepperProps {
  readonly canGoBack: boolean;
  readonly canGoForward: boolean;
  readonly onStep: (step: 'toStart' | 'back' | 'forward' | 'toEnd') => unknown;
  readonly onFlip: () => void;
}

/** The buttons and keys that walk through moves and turn the board round. */
export function Stepper({ canGoBack, canGoForward, onStep, onFlip }: StepperProps): ReactElement {
  const toStart = (): unknown => canGoBack && onStep('toStart');
  const back = (): unknown => canGoBack && onStep('back');
  const forward = (): unknown => canGoForward && onStep('forward');
  const toEnd = (): unknown => canGoForward && onStep('toEnd');
  useShortcuts({ Home: toStart, ArrowLeft: back, ArrowRight: forward, End: toEnd, f: onFlip });
  return (
    <div className="stepper">
      <Button label="First position" icon="first" look="icon" disabled={!canGoBack} onClick={toStart} />
      <Button label="Previous move" icon="back" look="icon" disabled={!canGoBack} onClick={back} />
      <Button label="Next move" icon="forward" look="icon" disabled={!canGoForward} onClick={forward} />
      <Button label="Last move" icon="last" look="icon" disabled={!canGoForward} onClick={toEnd} />
      <Button label="Flip the board" icon="flip" look="icon" onClick={onFlip} />
    </div>
  );
}
