import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Game, Variant } from 'tabiya';
import { useGameState } from 'tabiya/react';
import { NewGameDialog } from '../setup/new-game-dialog.js';
import { FIRST_GAME } from '../setup/settings.js';
import { kitOf, readGame, rulesOf, writeGame } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { Fallback } from '../shell/fallback.js';
import { openInAnalysis } from '../shell/hand-over.js';
import type { Inspector } from '../statechart/statechart-panel.js';
import { useEventLog } from '../statechart/use-event-log.js';
import type { Slot } from '../storage/slot.js';
import { useRestartable } from '../storage/use-stored.js';
import { GameTable } from '../table/game-table.js';

const StatechartPanel = lazy(() => import('../statechart/statechart-panel.js'));

const gameSlot: Slot<Game<Variant>> = { key: 'tabiya.game', noun: 'game', read: readGame, write: writeGame };

interface LocalGameProps {
  readonly initial: Game<Variant>;
  readonly inspector: Inspector | null;
  readonly onInspect: (inspector: Inspector | null) => void;
  readonly onChange: (game: Game<Variant>) => void;
  readonly onNewGame: () => void;
}

function LocalGame({ initial, inspector, onInspect, onChange, onNewGame }: LocalGameProps): ReactElement {
  const kit = kitOf(initial);
  const [log, record] = useEventLog();
  const { game, send, error } = useGameState({
    rules: kit.rules,
    game: initial,
    inspect: inspector?.inspect,
    onEvent: (report) => {
      record(report);
      if (report.game !== report.before) onChange(report.game);
    },
  });
  return (
    <div className="workspace">
      <GameTable game={game} send={send} error={error}>
        <Button label="New game" icon="plus" look="primary" onClick={onNewGame} />
        <Button label="Analyse" icon="search" onClick={() => openInAnalysis(game)} />
      </GameTable>
      <Fallback subject="The statechart">
        <Suspense fallback={<div className="panel statechart-panel" />}>
          <StatechartPanel
            machine={kit.gameMachine}
            status={game.status}
            log={log}
            inspector={inspector}
            onInspect={onInspect}
          />
        </Suspense>
      </Fallback>
    </div>
  );
}

/** Two players at one board, beside the machine that runs their game. */
export function PlayView(): ReactElement {
  const { initial, key, save, restart, notices } = useRestartable(gameSlot, FIRST_GAME);
  const [isChoosing, setChoosing] = useState(false);
  const [inspector, setInspector] = useState<Inspector | null>(null);

  const start = (game: Game<Variant>): void => {
    restart(game);
    setChoosing(false);
  };
  return (
    <>
      {notices}
      <LocalGame
        key={key}
        initial={initial}
        inspector={inspector}
        onInspect={setInspector}
        onChange={save}
        onNewGame={() => setChoosing(true)}
      />
      {isChoosing && (
        <NewGameDialog
          view="play"
          rules={rulesOf(initial.position)}
          onStart={start}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
