import { analyse } from 'chardet';

/** chardet takes 0.2 s a megabyte, so it is shown this much, from the first text beyond ASCII. */
export const SAMPLE_BYTES = 128 * 1024;

/** chardet's choice among the encodings that chess files come in. */
export function encodingOf(sample: Uint8Array): string {
  const names = analyse(sample).map(({ name }) => name.toLowerCase());
  // chardet lists a Unicode form only if the bytes fit it, but scores the others by language, and so higher on prose.
  const best = names.find((name) => name.startsWith('utf')) ?? names[0];
  return best?.startsWith('utf') || best === 'windows-1251' ? best : 'windows-1252';
}
