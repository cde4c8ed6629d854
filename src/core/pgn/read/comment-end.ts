const GAP = '[^\\S\\r\\n]';
const BREAK = '(?:\\r\\n|\\r(?!\\n)|(?<!\\r)\\n)';
const TAG_LINE = `[\\r\\n]${GAP}{0,99}\\[ ?\\w{1,255}${GAP}{1,99}["“”„]`;

/** A game starts with its tags, or with its first move at the start of a line. */
const NEXT_GAME = /* @__PURE__ */ new RegExp(`${TAG_LINE}|[\\r\\n]${GAP}{0,99}1[.)](?![\\d.])`);
/** A sound comment may quote moves at the start of a line, but hardly after a result or a blank line. */
const CLEARLY_NEXT_GAME = /* @__PURE__ */ new RegExp(
  `${TAG_LINE}|${BREAK}${GAP}{0,99}1\\.(?![\\d.])(?<=(?:1-0|0-1|1/2|\\*|[\\r\\n])${GAP}{0,99}${BREAK}${GAP}{0,99}1\\.)`,
);

/**
 * The comment in the text from a `{` up to the next `}`, if there is one. With its own brace missing, a comment ends
 * at the next game: the brace that was found then has an opening one in that game.
 */
export const commentIn = (text: string, hasBrace: boolean): { readonly body: string; readonly closed: boolean } => {
  const nextGame = !hasBrace ? text.search(NEXT_GAME) : text.includes('{') ? text.search(CLEARLY_NEXT_GAME) : -1;
  return nextGame >= 0 && (!hasBrace || text.includes('{', nextGame))
    ? { body: text.slice(0, nextGame), closed: false }
    : { body: text, closed: hasBrace };
};
