import type { ReactElement } from 'react';
import { Button } from '../shell/button.js';
import { useShortcuts } from '../shell/use-shortcuts.js';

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
