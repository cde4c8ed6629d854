import { type ReactElement, useState } from 'react';
import type { Color, Variant } from 'tabiya';
import type { AnalysisBinding } from 'tabiya/react';
import { LanguageSelect, languageName, useLanguage } from '../../setup/language.js';
import { Button } from '../../shell/button.js';
import { copy, download } from '../../shell/hand-over.js';
import { writeGame } from '../document/document.js';
import { fileStem, gameTitle } from '../wording.js';
import { TagsDialog } from './tags-dialog.js';

interface ExportProps extends Pick<AnalysisBinding<Variant>, 'rules' | 'analysis' | 'node' | 'send'> {
  readonly orientation: Color;
}

/** The game's tags, its language, and the ways to take it or its position elsewhere. */
export function Export({ rules, analysis, node, send, orientation }: ExportProps): ReactElement {
  const { game, position, lastMove } = analysis;
  const [language, setLanguage] = useLanguage();
  const [isTagging, setTagging] = useState(false);
  const [report, setReport] = useState<{ readonly about: unknown; readonly text: string } | null>(null);
  const fen = rules.toFen(position);

  const downloadDiagram = async (): Promise<string> => {
    const { toSvg } = await import('tabiya/diagram');
    const shapes = node.shapes.filter(({ from, to }) => rules.isSquare(from) && rules.isSquare(to));
    const svg = toSvg(position, { rules, orientation, lastMove, shapes });
    download(`${fileStem(gameTitle(game) || 'position')}-${position.fullmoves}.svg`, svg, 'image/svg+xml');
    return 'Diagram downloaded';
  };
  const reporting = (action: () => Promise<string>) => async (): Promise<void> => {
    const text = await Promise.resolve()
      .then(action)
      .catch((error: Error) => error.message);
    setReport({ about: analysis, text });
  };

  const caution = language !== 'en' && `PGN is written in ${languageName(language)}. Most programs need English.`;
  return (
    <div className="panel-body export">
      <div className="field-pair">
        <Button label="Tags" icon="tag" onClick={() => setTagging(true)} />
        <LanguageSelect label="Language of moves" value={language} onChange={setLanguage} />
      </div>
      <input className="fen" aria-label="FEN" readOnly value={fen} onFocus={({ target }) => target.select()} />
      <div className="button-row">
        <Button label="Copy FEN" onClick={reporting(() => copy('FEN', fen))} />
        <Button label="Copy PGN" onClick={reporting(() => copy('PGN', writeGame(game, language)))} />
        <Button label="Diagram" icon="download" onClick={reporting(downloadDiagram)} />
      </div>
      <output className="muted">{report?.about === analysis ? report.text : caution}</output>
      {isTagging && <TagsDialog rules={rules} analysis={analysis} send={send} onClose={() => setTagging(false)} />}
    </div>
  );
}
