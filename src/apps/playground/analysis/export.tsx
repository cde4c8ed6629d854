import { type ReactElement, useState } from 'react';
import type { Rules, Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { toPgn } from 'tabiya/pgn';
import { Button } from '../shell/buttons.js';
import { copy, download } from '../shell/hand-over.js';
import { gameTitle } from './game-picker.js';

interface ExportProps {
  readonly rules: Rules;
  readonly analysis: Analysis<Variant>;
}

const fileNameOf = ({ game }: Analysis<Variant>): string => {
  const title = gameTitle(game).replace(/[^\p{L}\p{N}]+/gu, '-');
  return `${title.slice(0, 80) || 'analysis'}.pgn`;
};

export function Export({ rules, analysis }: ExportProps): ReactElement {
  const [report, setReport] = useState<{ readonly about: unknown; readonly text: string } | null>(null);
  const fen = rules.toFen(analysis.position);

  const onCopy = async (what: string, text: string): Promise<void> =>
    setReport({ about: analysis, text: await copy(what, text) });
  return (
    <div className="panel-body">
      <label className="field">
        <span>FEN</span>
        <input className="fen" readOnly value={fen} onFocus={({ target }) => target.select()} />
      </label>
      <div className="button-row">
        <Button label="Copy FEN" onClick={() => onCopy('FEN', fen)} />
        <Button label="Copy PGN" onClick={() => onCopy('PGN', toPgn(analysis.game))} />
        <Button
          label="Download PGN"
          icon="download"
          onClick={() => download(fileNameOf(analysis), toPgn(analysis.game), 'application/x-chess-pgn')}
        />
      </div>
      <p className="muted" role="status">
        {report?.about === analysis && report.text}
      </p>
    </div>
  );
}
