import { type ReactElement, useState } from 'react';
import type { Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import type { PgnGame } from 'tabiya/pgn';
import { rulesOf } from '../setup/variants.js';
import { Button } from '../shell/buttons.js';
import { AsideDialog } from './aside-dialog.js';
import { GamePicker, Problems } from './game-picker.js';
import { OpenDialog } from './open-dialog.js';
import { keysSetAside } from './set-aside.js';
import { Study } from './study.js';
import { useShelf } from './use-shelf.js';

export default function AnalysisView(): ReactElement {
  const { shelf, initial, key, notices, error, openGames, reopen, pick, goBack, keep } = useShelf();
  const { games, index } = shelf;
  const [dialog, setDialog] = useState<'open' | 'pick' | 'aside' | null>(null);
  const close = (): void => setDialog(null);

  const onOpen = (opened: readonly PgnGame[]): void => {
    openGames(opened);
    setDialog(opened.length > 1 ? 'pick' : null);
  };
  const onPick = (picked: number): void => {
    pick(picked);
    close();
  };
  const onReopen = (analysis: Analysis<Variant>): void => {
    reopen(analysis);
    close();
  };
  const asideCount = keysSetAside().length;
  return (
    <>
      {notices}
      <Study key={key} initial={initial} onChange={keep}>
        <div className="panel-body">
          <div className="button-row">
            <Button label="Open PGN or FEN" icon="open" look="primary" onClick={() => setDialog('open')} />
            {games.length > 1 && (
              <Button label={`Game ${index + 1} of ${games.length}`} onClick={() => setDialog('pick')} />
            )}
            {asideCount > 0 && <Button label={`Earlier work (${asideCount})`} onClick={() => setDialog('aside')} />}
          </div>
          {goBack && <Button label="Back to the previous analysis" icon="undo" look="quiet" onClick={goBack} />}
          <p className="refusal" role="alert">
            {error}
          </p>
          <Problems game={games[index] as PgnGame} />
        </div>
      </Study>
      {dialog === 'open' && <OpenDialog rules={rulesOf(initial.position)} onOpen={onOpen} onClose={close} />}
      {dialog === 'aside' && <AsideDialog onOpen={onReopen} onClose={close} />}
      {dialog === 'pick' && <GamePicker games={games} current={index} onPick={onPick} onClose={close} />}
    </>
  );
}
