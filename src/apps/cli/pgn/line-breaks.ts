/** The line breaks in a text: CRLF, CR or LF. */
export function breaksIn(text: string): number {
  let breaks = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) breaks++;
  for (let at = text.indexOf('\r'); at >= 0; at = text.indexOf('\r', at + 1)) if (text[at + 1] !== '\n') breaks++;
  return breaks;
}

/** The place just past a text that arrives in pieces, counted as the PGN reader counts it. */
export class Place {
  line = 1;
  column = 1;
  private endsInReturn = false;

  /** Moves past a piece that is not empty, and gives it back. */
  pass(text: string): string {
    this.line += breaksIn(text) - (this.endsInReturn && text[0] === '\n' ? 1 : 0);
    let lineStart = text.length;
    while (lineStart > 0 && !'\r\n'.includes(text.charAt(lineStart - 1))) lineStart--;
    this.column = (lineStart > 0 ? 1 : this.column) + text.length - lineStart;
    this.endsInReturn = text.endsWith('\r');
    return text;
  }
}
