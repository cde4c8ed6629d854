import { type ReactElement, useEffect, useState } from 'react';
import { SparePiece } from 'react-chessboard';
import type { Color, Position, Rules, Variant } from 'tabiya';
import { type EditorBinding, useEditor } from 'tabiya/react';
import { chess960 } from 'tabiya/variants';
import { Board } from '../../board/board.js';
import { PieceArt } from '../../board/piece-art.js';
import { sideName } from '../../board/speech.js';
import { useShortcuts } from '../../board/stepper.js';
import { VariantSelect } from '../../setup/game-fields.js';
import { defaultRules, rulesOf, titleOf } from '../../setup/variants.js';
import { Button } from '../../shell/button.js';
import { Icon } from '../../shell/icon.js';
import { Notice, TablePanel } from '../../table/table-panel.js';
import { readFen } from '../files/starts.js';
import { Rights } from './rights.js';

const RIGHTS_LEFT_OUT = 'Only Chess960 allows these castling rights. To keep them, choose that variant first.';

interface SparesProps {
  readonly editor: EditorBinding<Variant>;
  readonly color: Color;
}

/** A side's spare pieces, between the two other tools. */
function Spares({ editor: { rules, levels, spares, tool, setTool }, color }: SparesProps): ReactElement {
  const toolButton = (name: 'move' | 'erase', label: string): ReactElement => (
    <button type="button" title={label} aria-label={label} aria-pressed={tool === name} onClick={() => setTool(name)}>
      <Icon name={name === 'move' ? 'pointer' : 'bin'} />
    </button>
  );
  return (
    <fieldset className="spares" aria-label={`${sideName(color)}’s spare pieces`}>
      {toolButton('move', 'Move pieces')}
      {spares
        .filter((spare) => spare.color === color)
        .map(({ name, kind, pieceType, isChosen, choose }) => (
          <button key={kind} type="button" title={name} aria-label={name} aria-pressed={isChosen} onClick={choose}>
            <span aria-hidden="true">
              {/* Each level of a 3D board takes only the drags that begin on it. */}
              {levels.length > 1 ? (
                <PieceArt rules={rules} color={color} kind={kind} />
              ) : (
                <SparePiece pieceType={pieceType} />
              )}
            </span>
          </button>
        ))}
      {toolButton('erase', 'Remove pieces')}
    </fieldset>
  );
}

interface PositionEditorProps {
  readonly from: Position<Variant>;
  readonly orientation: Color;
  readonly onFlip: () => void;
  readonly onDone: (position: Position<Variant>) => unknown;
  readonly onCancel: () => void;
}

interface Start {
  readonly rules: Rules;
  readonly fen: string | undefined;
  /** The boards that were set up in other variants, the latest first. One that did not fit the next is not lost. */
  readonly earlier: readonly string[];
}

/** Without what belongs to one variant, such as pockets and counts of checks. */
const plainFen = (fen: string): string =>
  fen
    .replace(/\[.*\]|~/g, '')
    .split(' ')
    .slice(0, 4)
    .join(' ');

function VariantEditor(
  props: PositionEditorProps & Start & { readonly onStart: (start: Start) => void },
): ReactElement {
  const { rules, earlier, orientation, onFlip, onDone, onCancel, onStart } = props;
  const editor = useEditor({ rules, fen: props.fen, orientation });
  const { setup, fen, position, error } = editor;
  useShortcuts({ f: onFlip });

  // What is typed stays as it is typed until the field is left.
  const [typed, setTyped] = useState<{ readonly text: string; readonly refusal: string | undefined } | null>(null);
  const typeFen = (text: string): void => {
    const readings = rules === defaultRules ? readFen(rules, text) : null;
    const { chosen, shuffled } = readings?._tag === 'Right' ? readings.right : {};
    if (shuffled && !chosen) onStart({ rules: chess960, fen: text, earlier });
    const parsed = editor.setFen(text);
    setTyped({ text, refusal: parsed._tag === 'Left' ? parsed.left.message : shuffled ? RIGHTS_LEFT_OUT : undefined });
  };
  const changeVariant = (other: Rules): void => {
    const isKept = editor.canUndo || fen !== rules.toFen(rules.initialPosition);
    const boards = isKept ? [fen, ...earlier] : earlier;
    const fitting = boards
      .flatMap((text) => [text, plainFen(text)])
      .find((text) => other.parseSetup(text)._tag === 'Right');
    onStart({ rules: other, fen: fitting, earlier: boards });
  };

  return (
    <div className="workspace is-editor">
      <Board
        rules={rules}
        position={setup}
        lastMove={null}
        binding={editor}
        bar={(color) => <Spares editor={editor} color={color} />}
      />
      <TablePanel
        label="Position editor"
        eyebrow={titleOf(rules)}
        headline="Set up a position"
        result="*"
        refusal={typed?.refusal}
        notices={error && <Notice text={error.message} isTrouble />}
        caption="Drag a spare piece onto the board, or choose one and then its squares."
        moves={
          <div className="panel-body">
            <VariantSelect value={rules} onChange={changeVariant} />
            <Rights {...editor} />
            <label className="field">
              <span>FEN</span>
              <input
                className="fen"
                value={typed?.text ?? fen}
                autoCapitalize="off"
                autoComplete="off"
                spellCheck={false}
                onChange={({ target }) => typeFen(target.value)}
                onBlur={() => setTyped(null)}
              />
            </label>
          </div>
        }
        stepper={
          <div className="stepper">
            <Button label="Undo" icon="undo" look="icon" disabled={!editor.canUndo} onClick={editor.undo} />
            <Button label="Reset" look="quiet" onClick={editor.reset} />
            <Button label="Clear" look="quiet" onClick={editor.clear} />
            <Button label="Flip the board" icon="flip" look="icon" onClick={onFlip} />
          </div>
        }
        spoken=""
      >
        <div className="panel-foot">
          <Button label="Cancel" onClick={onCancel} />
          <Button
            label="Analyse"
            look="primary"
            disabled={!position}
            isFinal
            onClick={() => position && onDone(position)}
          />
        </div>
      </TablePanel>
    </div>
  );
}

/** Sets up a position of any variant, starting from the one on show. */
export function PositionEditor(props: PositionEditorProps): ReactElement {
  const [start, setStart] = useState((): Start => {
    const rules = rulesOf(props.from);
    return { rules, fen: rules.toFen(props.from), earlier: [] };
  });
  useEffect(() => void scrollTo(0, 0), []);
  return <VariantEditor key={start.rules.name} {...props} {...start} onStart={setStart} />;
}
