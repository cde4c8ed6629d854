import {
  lazy,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  Suspense,
  useCallback,
  useEffect,
  useEffectEvent,
  useState,
} from 'react';
import { type Color, opposite, type Variant } from 'tabiya';
import { type Analysis, createAnalysisKit } from 'tabiya/machines';
import type { ShapeColor } from 'tabiya/pgn';
import { useAnalysis } from 'tabiya/react';
import { Board } from '../board/board.js';
import { MoveForm } from '../board/move-form.js';
import { sideName, speakMove } from '../board/speech.js';
import { Stepper, useShortcuts } from '../board/stepper.js';
import { defaultRules, rulesOf, titleOf } from '../setup/variants.js';
import { PlayerBar } from '../table/player-bar.js';
import { Evaluation } from './evaluation.js';
import { Export } from './export.js';
import { gameDetails, gameTitle, knownTag } from './game-picker.js';
import { MoveTree } from './move-tree.js';
import { Notes } from './notes.js';

const OpeningName = lazy(() => import('./opening-name.js'));

const penColor = ({ shiftKey, altKey }: PointerEvent): ShapeColor =>
  shiftKey ? (altKey ? 'yellow' : 'red') : altKey ? 'blue' : 'green';

interface StudyProps {
  readonly initial: Analysis<Variant>;
  readonly onChange: (analysis: Analysis<Variant>) => void;
  /** Where the game came from, at the head of the last panel. */
  readonly children: ReactNode;
}

/** One game, to walk and annotate. */
export function Study({ initial, onChange, children }: StudyProps): ReactElement {
  const [orientation, setOrientation] = useState<Color>('white');
  const binding = useAnalysis({ rules: rulesOf(initial.position), analysis: initial, orientation });
  const { rules, analysis, node, send, error } = binding;
  const { game, position, lastMove } = analysis;

  const report = useEffectEvent((latest: Analysis<Variant>) => latest !== initial && onChange(latest));
  useEffect(() => void report(analysis), [analysis]);

  const show = useCallback((id: number) => send({ type: 'analysis/goTo', node: id }), [send]);
  const switchTo = (type: 'analysis/previousVariation' | 'analysis/nextVariation') => (): void => {
    if (createAnalysisKit(rules).analysisStep(analysis, { type })._tag === 'Right') send({ type });
  };
  useShortcuts({ ArrowUp: switchTo('analysis/previousVariation'), ArrowDown: switchTo('analysis/nextVariation') });

  const draw = (from: string, to: string, event: PointerEvent): void => {
    const color = penColor(event);
    const drawn = node.shapes.find((shape) => shape.from === from && shape.to === to);
    const others = node.shapes.filter((shape) => shape !== drawn);
    send({ type: 'analysis/annotate', shapes: drawn?.color === color ? others : [...others, { color, from, to }] });
  };

  const bar = (color: Color): ReactElement => {
    const side = sideName(color);
    const player = { name: knownTag(game, side), rating: Number(knownTag(game, `${side}Elo`)) || null };
    return <PlayerBar color={color} player={player} position={position} isToMove={position.turn === color} />;
  };

  return (
    <div className="workspace is-analysis">
      <Board rules={rules} position={position} lastMove={lastMove} binding={binding} bar={bar} onDraw={draw} />
      <section className="panel game-panel" aria-label="Analysis">
        <div className="game-status">
          <p className="eyebrow">{[titleOf(rules), ...gameDetails(game)].join(' · ')}</p>
          <h2>{gameTitle(game) || 'Analysis'}</h2>
          {rules === defaultRules && (
            <p className="opening">
              <Suspense>
                <OpeningName analysis={analysis} />
              </Suspense>
            </p>
          )}
        </div>
        <Evaluation rules={rules} analysis={analysis} onPlay={(move) => send({ type: 'analysis/play', move })} />
        <MoveTree analysis={analysis} onShow={show} />
        <Stepper
          canGoBack={node.parent !== null}
          canGoForward={node.children.length > 0}
          onStep={(step) => send({ type: `analysis/${step}` })}
          onFlip={() => setOrientation(opposite)}
        />
        <div className="panel-body">
          <p className="refusal" role="alert">
            {error?.message}
          </p>
          <MoveForm onMove={(move) => send({ type: 'analysis/play', move })._tag === 'Right'} />
        </div>
        <p className="spoken" aria-live="polite" aria-atomic="true">
          {node.parent === null ? 'Starting position' : speakMove(rules, { san: node.san, move: lastMove, position })}
        </p>
      </section>
      <section className="panel tools-panel" aria-label="Notes and files">
        {children}
        <Notes analysis={analysis} node={node} send={send} />
        <Export rules={rules} analysis={analysis} />
      </section>
    </div>
  );
}
