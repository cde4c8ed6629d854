import {
  lazy,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
  Suspense,
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
} from 'react';
import type { Color, Variant } from 'tabiya';
import { type Analysis, createAnalysisKit } from 'tabiya/machines';
import type { ShapeColor } from 'tabiya/pgn';
import { useAnalysis } from 'tabiya/react';
import { Board } from '../board/board.js';
import { MoveForm } from '../board/move-form.js';
import { sideName, speakMove } from '../board/speech.js';
import { Stepper, useShortcuts } from '../board/stepper.js';
import { readMove, useLanguage } from '../setup/language.js';
import { defaultRules, rulesOf, titleOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { PlayerBar } from '../table/player-bar.js';
import { Notice, TablePanel } from '../table/table-panel.js';
import { BestLines, Engine, Verdict } from './engine/evaluation.js';
import { MoveTree } from './moves/move-tree.js';
import { spellingOf } from './moves/spelling.js';
import { Export } from './notes/export.js';
import { Notes } from './notes/notes.js';
import { ReviewPanel } from './review/review-panel.js';
import { useReview } from './review/use-review.js';
import { gameDetails, gameTitle, knownTag, resultOf } from './wording.js';

const OpeningName = lazy(() => import('./moves/opening-name.js'));

const penColor = ({ shiftKey, altKey }: PointerEvent): ShapeColor =>
  shiftKey ? (altKey ? 'yellow' : 'red') : altKey ? 'blue' : 'green';

interface StudyProps {
  readonly initial: Analysis<Variant>;
  readonly orientation: Color;
  readonly onFlip: () => void;
  readonly onChange: (analysis: Analysis<Variant>) => void;
  /** What stands above the moves. */
  readonly children: ReactNode;
}

/** One game, to walk and annotate: the board and two panels of a `workspace`. */
export function Study({ initial, orientation, onFlip, onChange, children }: StudyProps): ReactElement {
  const binding = useAnalysis({ rules: rulesOf(initial.position), analysis: initial, orientation });
  const { rules, analysis, node, send, error } = binding;
  const { game, position, lastMove } = analysis;
  const [language] = useLanguage();
  const spelling = useMemo(() => spellingOf(rules, game, language), [rules, game, language]);

  const report = useEffectEvent(onChange);
  useEffect(() => report(analysis), [analysis]);

  /** A refusal that is not the analysis's own. It lasts as long as one of those does. */
  const [complaint, setComplaint] = useState<{ readonly about: unknown; readonly message: string } | null>(null);
  const complain = (message: string): void => setComplaint({ about: analysis, message });
  const review = useReview(binding, complain);

  const show = useCallback((id: number) => send({ type: 'analysis/goTo', node: id }), [send]);
  const switchTo = (type: 'analysis/previousVariation' | 'analysis/nextVariation') => (): void => {
    if (createAnalysisKit(rules).analysisStep(analysis, { type })._tag === 'Right') send({ type });
  };
  useShortcuts({ ArrowUp: switchTo('analysis/previousVariation'), ArrowDown: switchTo('analysis/nextVariation') });

  const typeMove = (text: string): boolean => {
    const move = readMove(rules, position, text, text === '--' ? 'en' : language);
    const played = move._tag === 'Right' ? send({ type: 'analysis/play', move: move.right }) : move;
    if (played._tag === 'Left') complain(played.left.message);
    return played._tag === 'Right';
  };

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
    <>
      <Board rules={rules} position={position} lastMove={lastMove} binding={binding} bar={bar} onDraw={draw} />
      <Engine rules={rules} analysis={analysis} isPaused={review.progress !== null}>
        <TablePanel
          label="Analysis"
          eyebrow={[titleOf(rules), ...gameDetails(game)].join(' · ')}
          headline={gameTitle(game) || 'Analysis'}
          result={resultOf(game)}
          refusal={complaint?.about === analysis ? complaint.message : error?.message}
          caption={<Verdict />}
          notices={
            review.progress && (
              <Notice text="The engine is reviewing the game">
                <Button label="Cancel" onClick={review.cancel} />
              </Notice>
            )
          }
          moves={
            <>
              <BestLines rules={rules} onPlay={(move) => send({ type: 'analysis/play', move })} />
              {rules === defaultRules && (
                <p className="opening">
                  <Suspense>
                    <OpeningName analysis={analysis} />
                  </Suspense>
                </p>
              )}
              <MoveTree analysis={analysis} spelling={spelling} onShow={show}>
                {children}
              </MoveTree>
            </>
          }
          stepper={
            <Stepper
              canGoBack={node.parent !== null}
              canGoForward={node.children.length > 0}
              onStep={(step) => send({ type: `analysis/${step}` })}
              onFlip={onFlip}
            />
          }
          spoken={node.parent === null ? 'Starting position' : speakMove(rules, { ...node, move: lastMove, position })}
        >
          <ReviewPanel {...review} rules={rules} analysis={analysis} spelling={spelling} onShow={show} />
        </TablePanel>
      </Engine>
      <section className="panel tools-panel" aria-label="Notes">
        <div className="panel-body">
          <MoveForm onMove={typeMove} />
          <Notes {...binding} san={spelling.get(node.san) ?? node.san} />
        </div>
        <Export {...binding} orientation={orientation} />
      </section>
    </>
  );
}
