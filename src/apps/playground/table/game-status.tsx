import type { ReactElement } from 'react';
import { describeEnding, formatTimeControl, type Game, isOver, type Rules, type Variant } from 'tabiya';
import { sideName } from '../board/speech.js';
import { titleOf } from '../setup/variants.js';

const headline = (game: Game<Variant>): string =>
  describeEnding(game) ??
  (game.status === 'waiting'
    ? 'Waiting for an opponent'
    : `${sideName(game.position.turn)} ${game.status === 'check' ? 'is in check' : 'to move'}`);

/** `300+3` as players say it: `5+3`. Any other time control is left as PGN writes it. */
function pace({ clock }: Game<Variant>): string {
  if (clock === null) return 'No clock';
  const written = formatTimeControl(clock.control) ?? 'Timed';
  const [, seconds, increment = '0'] = /^(\d+)(?:\+(\d+))?$/.exec(written) ?? [];
  if (!seconds) return written;
  return Number(seconds) % 60 === 0 ? `${Number(seconds) / 60}+${increment}` : `${seconds} s + ${increment}`;
}

export const GameStatus = ({ rules, game }: { readonly rules: Rules; readonly game: Game<Variant> }): ReactElement => (
  <div className="game-status" data-over={isOver(game)}>
    <p className="eyebrow">
      {titleOf(rules)} · {pace(game)}
      {game.policy === 'fide' && ' · FIDE'}
    </p>
    <h2>{headline(game)}</h2>
    {game.result !== '*' && <p className="result">{game.result.replaceAll('1/2', '½').replace('-', '–')}</p>}
  </div>
);
