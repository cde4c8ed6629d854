import { type PgnGameWithText, parsePgn } from 'tabiya/pgn';

const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'];

const firstGameOf = (text: string): PgnGameWithText | undefined =>
  parsePgn(text, { tagsOnly: true, withText: true })[0];

/** Keeps games apart that are printed as they stood. One with no result may have been ended only by its file's end. */
export class GameTexts {
  private unfinished: string | null = null;

  /** A game's text, with the result of the one before in front of it if the two would otherwise be read as one. */
  next(text: string): string {
    if (text === '') return text;
    const { unfinished } = this;
    const trimmed = text.trimEnd();
    this.unfinished = RESULTS.some((result) => trimmed.endsWith(result)) ? null : text;
    if (unfinished === null) return text;
    const alone = firstGameOf(unfinished);
    return firstGameOf(unfinished + text)?.text === alone?.text ? text : `${alone?.tags.Result ?? '*'}\n\n${text}`;
  }
}
