import { lastGameBreak } from 'tabiya/pgn';
import type { InputFile } from './input-file.js';
import { breaksIn } from './line-breaks.js';

/** Whole games of a file, which can be read apart from the rest. */
export interface Part {
  /** The line of the file on which it starts. */
  readonly line: number;
  /** All at once, which any thread can take; or as it arrives, to be read to its end before the next part is asked for. */
  readonly text: string | AsyncIterable<string>;
}

/** Less text than this is read before another thread could warm up. It flows, so a live feed's games are not held back. */
const SHORT_TEXT = 2 ** 22;
/** Text that reaches this length with no break between games flows until there is one. */
const LONGEST_PART = 2 ** 20;
/** With still no break at this length, as when games have no tags, it flows on to the end of its file. */
const HOPELESS_TEXT = 2 ** 23;

/** Cuts the files of one run into parts. */
export class Cutter {
  private characters = 0;

  async *partsOf(file: InputFile): AsyncGenerator<Part> {
    const chunks = file.text();
    /** The text since the last cut. */
    let held = '';
    let hasEnded = false;

    const next = async (): Promise<string> => {
      const { done, value = '' } = await chunks.next();
      hasEnded = done === true;
      this.characters += value.length;
      return value;
    };
    const isLong = (): boolean => Math.max(this.characters, file.size) > SHORT_TEXT;
    const cut = (at: number): string => {
      const part = held.slice(0, at);
      held = held.slice(at);
      return part;
    };
    async function* flow(): AsyncGenerator<string> {
      yield held;
      while (!hasEnded && held.length < HOPELESS_TEXT) {
        const given = held.length;
        const chunk = await next();
        held += chunk;
        const at = isLong() ? lastGameBreak(held) : 0;
        if (at > 0 && at >= given) return yield cut(at).slice(given);
        yield chunk;
      }
      held = '';
      while (!hasEnded) yield await next();
    }

    let line = 1;
    while (!hasEnded) {
      if (!isLong() || held.length > LONGEST_PART) yield { line, text: flow() };
      else {
        held += await next();
        const at = hasEnded ? held.length : lastGameBreak(held);
        if (at === 0) continue;
        yield { line, text: cut(at) };
      }
      line = file.place.line - breaksIn(held);
    }
  }
}
