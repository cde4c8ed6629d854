const TAG_LINE = /[\r\n][^\S\r\n]{0,99}\[ ?\w{1,255}[^\S\r\n]{1,99}["“”„]/;

/**
 * The comment in the text from a `{` up to the next `}`, if there is one. With its own brace missing, a comment ends
 * at the next game's tags: the brace that was found then has an opening one after those tags.
 */
export const commentIn = (text: string, hasBrace: boolean): { readonly body: string; readonly closed: boolean } => {
  const nextGame = hasBrace && !text.includes('{') ? -1 : text.search(TAG_LINE);
  return nextGame >= 0 && (!hasBrace || text.includes('{', nextGame))
    ? { body: text.slice(0, nextGame), closed: false }
    : { body: text, closed: hasBrace };
};
