import type { Rules } from '../../rules/rules.js';
import type { PgnGame } from '../tree.js';
import { GameDraft } from './game-draft.js';
import { Lexer, type Token } from './lexer.js';
import { Starts } from './start.js';

/** Finds where each game ends. It goes by tokens alone, so reading only tags finds the same games. */
export class Splitter {
  readonly lexer = new Lexer();
  private readonly starts: Starts | null;
  private draft: GameDraft;
  private foundGame = false;
  /** A token that ended one game, and belongs to the next. */
  private held: Token | null = null;

  constructor(variants: readonly Rules[], tagsOnly: boolean) {
    this.starts = tagsOnly ? null : new Starts(variants);
    this.draft = new GameDraft(this.lexer, this.starts);
  }

  /** The next game, or null if the text so far holds no more. */
  nextGame(): PgnGame | null {
    for (;;) {
      const { draft } = this;
      const token = this.held ?? this.lexer.next(draft.isInVariation);
      this.held = null;
      if (token === 'more') {
        if (!draft.isComplete) return null;
      } else if (token !== 'end' && !draft.endsBefore(token)) {
        draft.take(token);
        continue;
      } else if (token !== 'end') this.held = token;

      this.draft = new GameDraft(this.lexer, this.starts);
      // Text between games is passed over, but a file with nothing else gets a problem.
      if (draft.isGame || (token === 'end' && !this.foundGame && draft.hasText)) {
        this.foundGame = true;
        return draft.finish(token === 'end');
      }
      if (token === 'end') return null;
    }
  }
}
