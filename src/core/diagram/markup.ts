import { expectation } from '../input/fields.js';

/** Attributes that are undefined are left out. */
export type Attributes = Readonly<Record<string, string | number | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way to write most control characters, or half of a surrogate pair. */
export const legalXml = (text: string): string =>
  text.replace(/[^\t\n\r -\u{D7FF}\u{E000}-\u{FFFD}\u{10000}-\u{10FFFF}]/gu, '\uFFFD');

/** Text as it may stand in an element or an attribute. */
export const escaped = (text: string): string => legalXml(text).replace(/[&<>"]/g, (sign) => ENTITIES[sign]!);

/** To a hundredth of a unit, which no screen or printer could better. */
export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** @param content Markup: text must be `escaped` first. */
export function element(name: string, attributes: Attributes, content = ''): string {
  let tag = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined) tag += ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  }
  return content ? `${tag}>${content}</${name}>` : `${tag}/>`;
}

/** From a line's middle down to its baseline. Not every program that draws SVG obeys `dominant-baseline`. */
const BASELINE_DROP = 0.35;

/** Text that is centred on a point. */
export const label = (text: string, x: number, y: number, size: number, attributes: Attributes = {}): string =>
  element('text', { x, y: y + size * BASELINE_DROP, 'font-size': size, ...attributes }, escaped(text));

/** It leaves out `url()`, which would make a diagram depend on something outside it. */
export const aPaint = /* @__PURE__ */ expectation<string>(
  'a CSS colour, such as "#b58863" or "tan"',
  (value) =>
    typeof value === 'string' &&
    /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|var)\([\w\s#%.,/+-]+\))$/i.test(
      value,
    ),
);
