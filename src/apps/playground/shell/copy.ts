/** Puts a text on the clipboard, and says how that went. A page on plain HTTP has no clipboard. */
export async function copy(what: string, text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return `${what} copied`;
  } catch {
    return `${what} not copied: the browser did not allow it`;
  }
}
