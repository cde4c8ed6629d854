import { type Language, languages } from '../../notation/languages.js';
import type { PgnProblem } from '../../values/errors.js';
import type { PgnGame } from '../tree.js';
import { GameBuilder } from './game-builder.js';
import { GameDraft } from './game-draft.js';
import { Lexer, type Token } from './lexer.js';
import type { Replay } from './movetext.js';

/** Which games are wanted, and what of each. */
export interface Selection {
  /** Null when only tags are wanted. */
  readonly replay: Replay | null;
  readonly where: ((tags: PgnGame['tags']) => boolean) | null;
  readonly onUnsearched: ((game: PgnGame) => void) | null;
  readonly withText: boolean;
}

const isBadMove = ({ kind }: PgnProblem): boolean => kind === 'pgn-move';

function replaysIn(language: Language, text: string, replay: Replay): boolean {
  const trial = new Splitter({
    replay: { ...replay, goals: [], language, buildsTree: false, isTrial: true },
    where: null,
    onUnsearched: null,
    withText: false,
  });
  trial.lexer.feed(text);
  trial.lexer.finish();
  return trial.nextGame()?.problems.some(isBadMove) === false;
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
      // Text between games is passed over. A file with nothing else gets a problem, and so does a comment left at its end.
      const isGame = draft.isGame || (token === 'end' && (draft.isPreface || (!this.foundGame && draft.hasText)));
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
      const wanted = game && !this.isSkimming ? this.select(game) : null;
      this.foundGame ||= isGame;
      this.isSkimming = this.selection.where !== null;
      this.draft = this.newDraft();
      this.lexer.forgetMark();
      if (wanted || token === 'end') return wanted;
    }
  }

  /** Gives tokens to the draft, and returns the first that is not its own. */
  private readDraft(): Token {
    const { draft, lexer } = this;
    let token = this.held ?? lexer.next(draft.isInVariation);
    this.held = null;
    if (token !== 'more' && draft.isBlank) lexer.mark();
    while (token !== 'more' && token !== 'end' && draft.offer(token)) token = lexer.next(draft.isInVariation);
    if (token !== 'more' && token !== 'end') this.held = token;
    return token;
  }

  /** The game as it is given, or null if its search has not succeeded. */
  private select(game: PgnGame): PgnGame | null {
    const { search } = this.draft.game;
    if (!search || search.hasSucceeded) return this.withText(this.withLanguageHint(game));
    const isUnsettled = !search.hasFailed && game.problems.some(({ cutsMainLine }) => cutsMainLine);
    if (isUnsettled) this.selection.onUnsearched?.(this.withText(this.withLanguageHint(game)));
    return null;
  }

  /** A language is never guessed, but a game's first bad move names those in which there would be none. */
  private withLanguageHint(game: PgnGame): PgnGame {
    const { replay } = this.selection;
    const index = game.problems.findIndex(isBadMove);
    if (index < 0 || replay!.isTrial) return game;
    const { text } = this.lexer.marked(this.draft.endOffset);
    const fitting = languages.filter((language) => language !== replay!.language && replaysIn(language, text, replay!));
    if (fitting.length === 0) return game;
    const problem = game.problems[index]!;
    const codes = fitting.map((language) => `"${language}"`).join(' or ');
    const message = `${problem.message.replace(/(?<!\?)$/, '.')} The game would replay with the language option set to ${codes}`;
    return { ...game, problems: game.problems.with(index, { ...problem, message }) };
  }

  private withText(game: PgnGame): PgnGame {
    return this.selection.withText ? { ...game, ...this.lexer.marked(this.draft.endOffset) } : game;
  }

  private newDraft(): GameDraft {
    return new GameDraft(this.lexer, new GameBuilder(this.isSkimming ? null : this.selection.replay));
  }
}
