import { castDraft, Immer } from 'immer';
import type { Language, Variant } from 'tabiya';
import { type Analysis, createAnalysisKit } from 'tabiya/machines';
import { type PgnGame, toPgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { flatMap, left, map, right } from '#either';
import { defaultRules, rulesOf, rulesOfSave } from '../../setup/variants.js';
import { attempt, type Outcome, type Slot } from '../../storage/slot.js';
import { gameTitle } from '../wording.js';
import { type Entry, gameOf, rewritten, type Source } from './source.js';

/** The games that were opened together, as what has been made of their source. */
export interface PgnDocument {
  readonly title: string;
  /** Null unless it came from a file. */
  readonly fileName: string | null;
  /** How many games it has. */
  readonly size: number;
  /** When it was opened or last edited. Null if that is not known. */
  readonly changedAt: number | null;
  /** The game that was edited last. */
  readonly lastEdited: number | null;
  /** The edited games, by their place in the source. */
  readonly edits: Readonly<Record<number, Analysis<Variant>>>;
}

export const BLANK: PgnDocument = {
  title: 'Analysis',
  fileName: null,
  size: 1,
  changedAt: null,
  lastEdited: null,
  edits: {},
};

const { produce } = new Immer({ autoFreeze: false });

export const withEdit = (document: PgnDocument, index: number, analysis: Analysis<Variant>, at: number | null) =>
  produce(document, (draft) => {
    draft.edits[index] = castDraft(analysis);
    draft.lastEdited = index;
    draft.changedAt = at;
    if (draft.size === 1) draft.title = gameTitle(analysis.game) || draft.title;
  });

const writeAnalysis = (analysis: Analysis<Variant>): string =>
  createAnalysisKit(rulesOf(analysis.position)).saveAnalysis(analysis);

const readAnalysis = (text: string): Outcome<Analysis<Variant>> =>
  flatMap(
    rulesOfSave<{ game?: { start?: { variant?: unknown } } }>(text, (save) => save?.game?.start?.variant),
    (rules) => createAnalysisKit(rules).loadAnalysis(text),
  );

/** What another tab has made of a document. The games that it left alone keep their Undo. */
export const following = (ours: PgnDocument, theirs: PgnDocument): PgnDocument =>
  produce(theirs, (draft) => {
    for (const [key, own] of Object.entries(ours.edits)) {
      const other = theirs.edits[Number(key)];
      if (!other || writeAnalysis({ ...other, node: 0 }) === writeAnalysis({ ...own, node: 0 }))
        draft.edits[Number(key)] = castDraft(own);
    }
  });

type StoredDocument = Omit<PgnDocument, 'edits'> & { documentVersion?: unknown; edits: Record<number, unknown> };

function readStored({ documentVersion, edits, ...fields }: StoredDocument): Outcome<PgnDocument> {
  if (documentVersion !== 1) return left({ message: `Its format, ${documentVersion}, needs a newer tabiya` });
  if (typeof fields.title !== 'string' || !Number.isInteger(fields.size) || fields.size < 1 || !edits)
    return left({ message: 'It is damaged' });
  const analyses: Record<number, Analysis<Variant>> = {};
  for (const [index, saved] of Object.entries(edits)) {
    const analysis = readAnalysis(JSON.stringify(saved));
    if (analysis._tag === 'Left') return analysis;
    analyses[Number(index)] = analysis.right;
  }
  return right({ ...fields, edits: analyses });
}

/** A saved analysis by itself, as version 0.1.0 stored it, is a document of one game and no source. */
export const readDocument = (text: string): Outcome<PgnDocument> =>
  flatMap(
    attempt((): StoredDocument | null => JSON.parse(text)),
    (stored) =>
      stored?.documentVersion === undefined
        ? map((analysis: Analysis<Variant>) => withEdit(BLANK, 0, analysis, null))(readAnalysis(text))
        : readStored(stored),
  );

export const documentSlot = (key: string): Slot<PgnDocument> => ({
  key,
  noun: 'analysis',
  read: readDocument,
  write: ({ edits, ...fields }) => {
    const saved = Object.entries(edits).map(([index, analysis]) => [index, JSON.parse(writeAnalysis(analysis))]);
    return JSON.stringify({ documentVersion: 1, ...fields, edits: Object.fromEntries(saved) });
  },
});

const LOST: Entry = {
  tags: {},
  problems: [{ line: 1, column: 1, message: 'The browser no longer has the file that this game came from' }],
  canOpen: false,
  from: 0,
  to: 0,
};

/** The games with their tags as they now are. Where the browser has dropped the source, the edited ones still open. */
export const entriesOf = ({ size, edits }: PgnDocument, source: Source | null): Entry[] =>
  (source?.entries ?? Array<Entry>(size).fill(size > 1 ? LOST : { ...LOST, problems: [], canOpen: true })).map(
    (entry, index) => {
      const tags = edits[index]?.game.tags;
      return tags ? { ...entry, tags, canOpen: true, problems: source ? entry.problems : [] } : entry;
    },
  );

/** A game of a document, ready for the board. An empty board if it has none there. */
export function analysisIn({ edits }: PgnDocument, source: Source | null, index: number): Analysis<Variant> {
  const entry = source?.entries[index];
  const game = !edits[index] && entry?.canOpen && source ? gameOf(source, entry) : undefined;
  const kit = createAnalysisKit(game?.start ? rulesOf(game.start) : defaultRules);
  const opened = kit.newAnalysis({ game });
  return edits[index] ?? (opened._tag === 'Right' ? opened.right : kit.initialAnalysis);
}

/** To PGN a single line break is a space, so each one that was typed is written as a new paragraph. */
export function writeGame(game: PgnGame, language: Language): string {
  const withParagraphs = produce(game, (draft) => {
    for (const [id, node] of game.nodes.entries()) {
      for (const field of ['comment', 'commentBefore'] as const) {
        const target = node[field]?.includes('\n') && draft.nodes[id];
        if (target) target[field] = node[field]?.replace(/\n+/g, '\n\n') ?? null;
      }
    }
  });
  return toPgn(withParagraphs, { language, variants: allVariants });
}

/** The whole document as one PGN file. A game is written anew only if it was edited, or needs translating. */
export function writeFile(document: PgnDocument, source: Source | null, language: Language): string {
  if (!source) {
    const analyses = document.size === 1 ? [analysisIn(document, null, 0)] : Object.values(document.edits);
    return analyses.map(({ game }) => writeGame(game, language)).join('\n');
  }
  return rewritten(source, (entry, index) => {
    const isTranslated = entry.canOpen && language !== source.language;
    const game = document.edits[index]?.game ?? (isTranslated ? gameOf(source, entry) : undefined);
    return game ? writeGame(game, language) : null;
  });
}
