import { type Either, left, right } from '#either';
import type { Rules } from '../../../core/rules/rules.js';
import { quote } from '../../../core/values/errors.js';
import { uciVariantName } from './commands.js';

export type UciSettings = Readonly<Record<string, string | number | boolean>>;

/** An option that the engine declared. Its name is matched in any case. */
export interface DeclaredOption {
  readonly name: string;
  readonly choices: readonly string[];
  readonly least: number;
  readonly most: number;
}

/** A longer list, such as one of variants, would swamp a message. */
const FEW_CHOICES = 4;

export function readOption(line: string): DeclaredOption | null {
  const [, name, rest = ''] = /^option name (.+?) type (.*)$/.exec(line) ?? [];
  if (name === undefined) return null;
  const isSpin = rest.startsWith('spin');
  const bound = (word: string): string | undefined => (isSpin ? rest.split(` ${word} `)[1]?.split(' ')[0] : undefined);
  const listed = rest.startsWith('combo') ? rest.toLowerCase().split(' var ').slice(1) : [];
  const choices = rest.startsWith('check') ? ['true', 'false'] : listed;
  return { name, choices, least: Number(bound('min') ?? -Infinity), most: Number(bound('max') ?? Infinity) };
}

export const findOption = (declared: readonly DeclaredOption[], name: string): DeclaredOption | undefined =>
  declared.find((option) => option.name.toLowerCase() === name.toLowerCase());

/** Why the engine cannot take a setting. It would ignore it in silence, and play other rules or at another strength. */
function objection(option: DeclaredOption | undefined, name: string, value: UciSettings[string]): string | null {
  if (!option) return `has no option ${quote(name)}`;
  const { choices, least, most } = option;
  if (choices.length > 0 && !choices.includes(String(value).toLowerCase()))
    return `has no ${name} ${quote(value)}${choices.length <= FEW_CHOICES ? `, only ${choices.join(' or ')}` : ''}`;
  const isInRange = most === Infinity || (Number(value) >= least && Number(value) <= most);
  return isInRange ? null : `takes ${name} from ${least} to ${most}, not ${quote(value)}`;
}

/** The value that the user gave an option, whose name is matched in any case. */
export const settingOf = (settings: UciSettings, name: string): UciSettings[string] | undefined =>
  Object.entries(settings).find(([given]) => given.toLowerCase() === name.toLowerCase())?.[1];

/** What the engine must be told to play a variant, unless the user has named one. */
export function variantSettings(rules: Rules, settings: UciSettings): UciSettings {
  const variant = uciVariantName(rules);
  return variant === 'chess' || settingOf(settings, 'UCI_Variant') !== undefined ? {} : { UCI_Variant: variant };
}

/** The `setoption` commands for some settings, or a complaint. */
export function settingCommands(declared: readonly DeclaredOption[], settings: UciSettings): Either<string, string[]> {
  const commands: string[] = [];
  for (const [name, value] of Object.entries(settings)) {
    const option = findOption(declared, name);
    const complaint = objection(option, name, value);
    if (complaint) return left(complaint);
    commands.push(`setoption name ${option?.name} value ${value}`);
  }
  return right(commands);
}
