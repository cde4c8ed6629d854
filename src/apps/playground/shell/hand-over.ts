import type { Game, Variant } from 'tabiya';

let handedOver: Game<Variant> | null = null;

/** Goes to the analysis view, which opens this game. */
export function openInAnalysis(game: Game<Variant>): void {
  handedOver = game;
  location.hash = '#analysis';
}

/** The game that another view has sent for analysis, once. */
export function takeGame(): Game<Variant> | null {
  const game = handedOver;
  handedOver = null;
  return game;
}

/** Puts a text on the clipboard, and says how that went. A page on plain HTTP has no clipboard. */
export async function copy(what: string, text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `${what} copied`;
  } catch {
    return `${what} not copied: the browser did not allow it`;
  }
}

/** Offers a text as a file. */
export function download(fileName: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
