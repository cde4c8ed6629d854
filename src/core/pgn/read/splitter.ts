import type { PgnGame } from '../tree.js';
import { GameBuilder, type Replay } from './game-builder.js';
import { GameDraft } from './game-draft.js';
import { Lexer, type Token } from './lexer.js';

/** Which games are wanted, and what of each. */
export interface Selection {
  /** Null when only tags are wanted. */
  readonly replay: Replay | null;
  readonly where: ((tags: PgnGame['tags']) => boolean) | null;
  readonly withText: boolean;
}

/**
 * Finds where each game ends. It goes by tokens alone, so reading only tags finds the same games. For `where`, a game is
 * skimmed for its tags, since its last word may still give its result, and is read again if it is wanted.
 */
export class Splitter {
  readonly lexer = new Lexer();
  private draft: GameDraft;
  private isSkimming: boolean;
  private foundGame = false;
  /** A token that ended one game, and belongs to the next. */
  private held: Token | null = null;

  constructor(private readonly selection: Selection) {
    this.isSkimming = selection.where !== null;
    this.draft = this.newDraft();
  }

  /** The next game, or null if the text so far holds no more. */
  nextGame(): PgnGame | null {
    for (;;) {
      const { draft } = this;
      const token = this.readDraft();
      if (token === 'more' && !draft.isComplete) return null;
      // Text between games is passed over, but a file with nothing else gets a problem.
      const isGame = draft.isGame || (token === 'end' && !this.foundGame && draft.hasText);
      const game = isGame ? draft.finish(token === 'end') : null;
      if (game && this.isSkimming && this.selection.where!(game.tags)) {
        this.isSkimming = false;
        // A game that is too long to go back to is past the limit, and has no moves to read.
        if (this.selection.replay && this.lexer.rewind()) {
          this.held = null;
          this.draft = this.newDraft();
          continue;
        }
      }
      const wanted = game && !this.isSkimming && this.hasMetGoals() ? this.withText(game) : null;
      this.foundGame ||= isGame;
      this.isSkimming = this.selection.where !== null;
      this.draft = this.newDraft();
      this.lexer.forgetMark();
      if (wanted || token === 'end') return wanted;
    }
  }

  /** Gives tokens to the draft, and returns the first that is not its own. */
  private readDraft(): Token {
    const { draft, lexer, selection } = this;
    let token = this.held ?? lexer.next(draft.isInVariation);
    this.held = null;
    if (token !== 'more' && draft.isBlank && (this.isSkimming || selection.withText)) lexer.mark();
    for (; token !== 'more' && token !== 'end'; token = lexer.next(draft.isInVariation)) {
      if (draft.endsBefore(token)) {
        this.held = token;
        break;
      }
      draft.take(token);
    }
    return token;
  }

  private hasMetGoals(): boolean {
    return !this.selection.replay?.goals.length || this.draft.game.search!.hasSucceeded;
  }

  private withText(game: PgnGame): PgnGame {
    return this.selection.withText ? { ...game, ...this.lexer.marked(this.draft.endOffset) } : game;
  }

  private newDraft(): GameDraft {
    return new GameDraft(this.lexer, new GameBuilder(this.isSkimming ? null : this.selection.replay));
  }
}
