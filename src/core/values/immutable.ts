import { current, type Draft, isDraft } from 'immer';

export function deepFreeze<A>(value: A): A {
  if (typeof value === 'object' && value) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Undefined for a draft from another version or build of immer, whose private fields `current` cannot read. */
const tryCurrent = <A>(draft: A): A | undefined => {
  try {
    return current<A>(draft as Draft<A>);
  } catch {
    return undefined;
  }
};

/** State as plain data. An immer draft reads a hundred times slower, and must not end up in a result. */
export const undraft = <A>(state: A): A =>
  isDraft(state) ? (tryCurrent(state) ?? JSON.parse(JSON.stringify(state))) : state;
