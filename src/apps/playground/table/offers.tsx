import { type ReactElement, useMemo, useState } from 'react';
import { isPlaying, opposite, unwrap } from 'tabiya';
import { sideName } from '../board/speech.js';
import { useLanguage } from '../setup/language.js';
import { kitOf } from '../setup/variants.js';
import { Button } from '../shell/button.js';
import type { GameControls } from './game-actions.js';
import { Notice } from './table-panel.js';

const PROPOSALS = [
  { kind: 'Draw', field: 'drawOffer', words: 'offers a draw' },
  { kind: 'Takeback', field: 'takebackRequest', words: 'asks for a takeback' },
] as const;

/** The draw offer and the request for a takeback that this page must answer, or else those that it has made. */
function Proposals({ game, send, player, areOwn }: GameControls & { readonly areOwn: boolean }) {
  return PROPOSALS.map(({ kind, field, words }) => {
    const proposer = game[field];
    if (proposer === null || (proposer === player) !== areOwn) return null;
    const by = opposite(proposer);
    return (
      <Notice key={kind} text={`${sideName(proposer)} ${words}`}>
        {!areOwn && (
          <>
            <Button label="Accept" look="primary" isFinal onClick={() => send({ type: `accept${kind}`, by })} />
            <Button label="Decline" onClick={() => send({ type: `decline${kind}`, by })} />
          </>
        )}
      </Notice>
    );
  });
}

/** Under the FIDE policy: the claim that stands now, or a choice of the moves that would bring one about. */
function Claim({ game, send }: GameControls): ReactElement | null {
  const by = game.position.turn;
  const [canClaim, moves] = useMemo((): [boolean, string[]] => {
    const { claimableDraw, claimingMoves, rules } = kitOf(game);
    if (claimableDraw(game)) return [true, []];
    return [false, claimingMoves(game).map((move) => unwrap(rules.toSan(game.position, move)))];
  }, [game]);
  const [chosen, setChosen] = useState<string | null>(null);
  const move = moves.find((san) => san === chosen) ?? moves[0];
  const [language] = useLanguage();
  const spelt = (san: string): string => {
    const written = kitOf(game).rules.toSan(game.position, san, { language });
    return written._tag === 'Right' ? written.right : san;
  };

  if (canClaim) {
    return (
      <Notice text={`${sideName(by)} may claim a draw`}>
        <Button label="Claim a draw" look="primary" isFinal onClick={() => send({ type: 'claimDraw', by })} />
      </Notice>
    );
  }
  if (move === undefined) return null;
  return (
    <Notice text={`${sideName(by)} may claim a draw with`}>
      <select aria-label="The move to claim with" value={move} onChange={({ target }) => setChosen(target.value)}>
        {moves.map((san) => (
          <option key={san} value={san}>
            {spelt(san)}
          </option>
        ))}
      </select>
      <Button label="Claim" look="primary" isFinal onClick={() => send({ type: 'move', move, by, claimDraw: true })} />
    </Notice>
  );
}

/** The notices of a game in play, with those that want an answer first. */
export function Offers(controls: GameControls): ReactElement {
  const { game, player = game.position.turn } = controls;
  const mayClaim = game.policy === 'fide' && isPlaying(game) && player === game.position.turn;
  return (
    <>
      <Proposals {...controls} areOwn={false} />
      {mayClaim && <Claim key={game.history.length} {...controls} />}
      <Proposals {...controls} areOwn />
    </>
  );
}
