import type { ReactElement } from 'react';
import { Icon, type IconName } from './icon.js';

interface ButtonProps {
  readonly label: string;
  readonly onClick: () => unknown;
  readonly icon?: IconName;
  /** `icon` shows no text, and has the label as its name and tooltip. */
  readonly look?: 'plain' | 'primary' | 'danger' | 'quiet' | 'icon';
  readonly disabled?: boolean;
}

/** A disabled one can still be focused, so that the keyboard is not thrown off when it disables itself. */
export const Button = ({ label, onClick, icon, look = 'plain', disabled = false }: ButtonProps): ReactElement => (
  <button
    type="button"
    className={`button is-${look}`}
    aria-disabled={disabled}
    onClick={() => disabled || onClick()}
    {...(look === 'icon' && { 'aria-label': label, title: label })}
  >
    {icon && <Icon name={icon} />}
    {look !== 'icon' && label}
  </button>
);
