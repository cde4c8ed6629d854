import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import type { Rules, Variant } from 'tabiya';
import type { Promotion } from 'tabiya/react';
import { Button } from '../shell/button.js';
import { PieceArt } from './piece-art.js';
import { pieceName } from './speech.js';

interface PickerProps {
  readonly rules: Rules;
  readonly promotion: Promotion<Variant>;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Holds the focus while it is open. A piece's letter chooses it, and Escape takes the move back. */
export function PromotionPicker({ rules, promotion }: PickerProps): ReactElement {
  const { color, to, choices, choose, cancel } = promotion;
  const picker = useRef<HTMLDivElement>(null);
  const buttons = (): HTMLElement[] => [...(picker.current?.querySelectorAll('button') ?? [])];
  useEffect(() => {
    const before = document.activeElement;
    picker.current?.querySelector('button')?.focus({ preventScroll: true });
    return () => (before instanceof HTMLElement ? before.focus({ preventScroll: true }) : undefined);
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, shiftKey, ctrlKey, metaKey } = event;
    const step = key === 'Tab' ? (shiftKey ? -1 : 1) : STEPS[key];
    if (step) {
      event.preventDefault();
      const all = buttons();
      all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
    } else if (key === 'Escape') cancel();
    else if (!ctrlKey && !metaKey && choices.includes(key.toLowerCase())) choose(key.toLowerCase());
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: this only stops a click beside the choices from taking the focus
    <div className="promotion" onMouseDown={(event) => event.preventDefault()}>
      <div ref={picker} role="dialog" aria-modal="true" aria-label={`Promote the pawn on ${to}`} onKeyDown={onKeyDown}>
        <p>Promote on {to}</p>
        <div className="promotion-choices">
          {choices.map((kind) => (
            <button key={kind} type="button" aria-label={pieceName(rules, kind)} onClick={() => choose(kind)}>
              <PieceArt rules={rules} color={color} kind={kind} />
            </button>
          ))}
        </div>
        <Button label="Cancel" look="quiet" onClick={cancel} />
      </div>
    </div>
  );
}
