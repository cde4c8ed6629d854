import { lazy, type ReactElement, Suspense, useState } from 'react';
import type { Game, Variant } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { useGameState } from 'tabiya/react';
import { flatMap } from '#either';
import { analyseGame } from '../analysis/hand-over.js';
import { defaultRules, rulesOf, rulesOfSave } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import { Fallback } from '../shell/fallback.js';
import type { Inspector } from '../statechart/statechart-panel.js';
import { useEventLog } from '../statechart/use-event-log.js';
import type { Slot } from '../storage/slot.js';
import { useStored } from '../storage/use-stored.js';
import { GameTable } from '../table/game-table.js';
import { NewGameDialog } from './new-game-dialog.js';

const StatechartPanel = lazy(() => import('../statechart/statechart-panel.js'));

const gameSlot: Slot<Game<Variant>> = {
  key: 'tabiya.game',
  noun: 'game',
  read: (text) =>
    flatMap(
      rulesOfSave<{ variant?: unknown }>(text, (save) => save?.variant),
      (rules) => createGameKit(rules).loadGame(text),
    ),
  write: (game) => createGameKit(rulesOf(game.position)).saveGame(game),
};

interface LocalGameProps {
  readonly initial: Game<Variant>;
  readonly inspector: Inspector | null;
  readonly onInspect: (inspector: Inspector | null) => void;
  readonly onChange: (game: Game<Variant>) => void;
  readonly onNewGame: () => void;
}

function LocalGame({ initial, inspector, onInspect, onChange, onNewGame }: LocalGameProps): ReactElement {
  const kit = createGameKit(rulesOf(initial.position));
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
      <GameTable kit={kit} game={game} send={send} error={error}>
        <Button label="New game" icon="plus" look="primary" onClick={onNewGame} />
        <Button label="Analyse" icon="search" onClick={() => analyseGame(game)} />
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
  const { value, revision, save, notices } = useStored(gameSlot);
  const [started, setStarted] = useState({ game: value, revision, count: 0 });
  const [isChoosing, setChoosing] = useState(false);
  const [inspector, setInspector] = useState<Inspector | null>(null);
  const initial = (started.revision === revision ? started.game : value) ?? createGameKit(defaultRules).initialGame;

  const start = (game: Game<Variant>): void => {
    save(game);
    setStarted({ game, revision, count: started.count + 1 });
    setChoosing(false);
  };
  return (
    <>
      {notices}
      <LocalGame
        key={`${revision} ${started.count}`}
        initial={initial}
        inspector={inspector}
        onInspect={setInspector}
        onChange={save}
        onNewGame={() => setChoosing(true)}
      />
      {isChoosing && (
        <NewGameDialog rules={rulesOf(initial.position)} onStart={start} onClose={() => setChoosing(false)} />
      )}
    </>
  );
}
