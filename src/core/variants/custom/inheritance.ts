import type { VariantDefinition } from '../../board/definition.js';
import type { VariantHooks } from '../../board/hooks.js';
import { standardDefinition } from '../../rules/standard.js';
import { namesOwnedBy, OWNER, origins } from '../built-in.js';
import { readList, readText, refuse } from './read-definition.js';

// What a definition gets by spreading another, and which of it still holds.

const MAX_PGN_NAMES = 32;

/** Names that came with another variant's definition are left behind, or PGN would pass this one off as that. */
export function readPgnNames(value: unknown, name: string): readonly string[] {
  const isStandard = Array.isArray(value) && `${value}` === `${standardDefinition.pgnNames}`;
  const owner: unknown = isStandard ? standardDefinition.name : Object(value)[OWNER];
  const isOwn = value !== undefined && (owner ?? name) === name;
  return namesOwnedBy(name, readList('pgnNames', isOwn ? value : [name], [1, MAX_PGN_NAMES], readText));
}

/** Standard chess is what saves and PGN mean when they name no variant, so other rules may not keep its name. */
export function checkName(fields: Readonly<Record<string, unknown>>): void {
  const standard: Readonly<Record<string, unknown>> = { ...standardDefinition };
  const differs = Object.keys({ ...standard, ...fields }).some((field) => fields[field] !== standard[field]);
  if (fields.name === standard.name && differs) refuse('name', 'must be its own: "standard" is taken');
}

/** The definition whose hooks these are. Hooks work on the private board, so only the library's own are accepted. */
export function originOfHooks(value: unknown): VariantDefinition {
  const origin = origins.get(value as object);
  return (
    origin ?? refuse('hooks', "can only come unchanged from another variant's definition: use ending and restriction")
  );
}

const agreeIn = (a: VariantDefinition, b: VariantDefinition, ...fields: (keyof VariantDefinition)[]): boolean =>
  fields.every((field) => JSON.stringify(a[field]) === JSON.stringify(b[field]));

export function inheritedHooks(
  origin: VariantDefinition,
  data: VariantDefinition,
  hasCustomRules: boolean,
): VariantHooks {
  if (!origin.hooks) return {};
  const { name, royal = 'both' } = origin;
  if ((data.royal ?? 'both') !== royal) refuse('royal', `must stay "${royal}" for the rules of ${name}`);
  if (origin.irreversible === false && data.irreversible !== false) {
    refuse('irreversible', `must stay false for the rules of ${name}`);
  }
  // The proofs were worked out for the original game alone, though those about blocked pawns hold on any flat board.
  const { cannotWin, isDead, ...general } = origin.hooks;
  const isSameGame = !hasCustomRules && !data.board.levels && agreeIn(origin, data, 'pieces', 'stalemate', 'bareKing');
  return {
    ...general,
    ...(isSameGame && isDead && { isDead }),
    ...(isSameGame && cannotWin && agreeIn(origin, data, 'board', 'pawns') && { cannotWin }),
  };
}
