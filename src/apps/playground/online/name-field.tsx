import type { ReactElement } from 'react';
import { lastName } from './seats.js';

export const NameField = (): ReactElement => (
  <label className="field">
    <span>Your name, which everyone with the link sees</span>
    <input name="name" defaultValue={lastName()} placeholder="Anonymous" maxLength={40} autoComplete="nickname" />
  </label>
);
