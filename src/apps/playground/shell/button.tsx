import { type MouseEvent, type ReactElement, useEffect, useState } from 'react';
import { DOUBLE_TAP_TIME } from './double-tap.js';
import { Icon, type IconName } from './icon.js';

export interface ButtonProps {
  readonly label: string;
  /** Without one, the button submits its form. */
  readonly onClick?: () => unknown;
  readonly icon?: IconName;
  /** `icon` shows no text, and has the label as its name and tooltip. */
  readonly look?: 'plain' | 'primary' | 'danger' | 'quiet' | 'icon';
  readonly disabled?: boolean;
  /**
   * For what cannot be taken back, or must not be done twice. The button rests for the time of a double tap when it
   * appears, since the finger may be on its way to what was there before, and again after each press.
   */
  readonly isFinal?: boolean;
}

/** A disabled one can still be focused, so that the keyboard is not thrown off when it disables itself. */
export function Button(props: ButtonProps): ReactElement {
  const { label, onClick, icon, look = 'plain', disabled = false, isFinal = false } = props;
  const [isResting, setResting] = useState(isFinal);
  useEffect(() => {
    if (!isResting) return undefined;
    const timer = setTimeout(() => setResting(false), DOUBLE_TAP_TIME);
    return () => clearTimeout(timer);
  }, [isResting]);

  const press = (event: MouseEvent): void => {
    if (disabled || isResting) event.preventDefault();
    else {
      setResting(isFinal);
      onClick?.();
    }
  };
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      className={`button is-${look}`}
      aria-disabled={disabled || isResting}
      data-resting={isResting && !disabled}
      onClick={press}
      {...(look === 'icon' && { 'aria-label': label, title: label })}
    >
      {icon && <Icon name={icon} />}
      {look !== 'icon' && label}
    </button>
  );
}
