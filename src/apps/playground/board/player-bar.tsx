import type { ReactElement, ReactNode } from 'react';
import type { Color, Player, Position, Variant } from 'tabiya';
import { sideName } from './speech.js';

interface PlayerBarProps {
  readonly color: Color;
  readonly player: Player | null;
  readonly position: Position<Variant>;
  readonly isToMove: boolean;
  /** What follows the name, such as captures and a clock. */
  readonly children?: ReactNode;
}

const checksGiven = ({ extra }: Position<Variant>, color: Color): number | undefined =>
  (extra as { readonly checks?: Record<Color, number> } | null)?.checks?.[color];

export function PlayerBar({ color, player, position, isToMove, children }: PlayerBarProps): ReactElement {
  const checks = checksGiven(position, color);
  return (
    <div className="player-bar" data-color={color} data-to-move={isToMove}>
      <span className="player-name">{player?.name || sideName(color)}</span>
      {player?.rating != null && <span className="muted">{player.rating}</span>}
      {checks !== undefined && <span className="chip">{checks} of 3 checks</span>}
      {children}
    </div>
  );
}
