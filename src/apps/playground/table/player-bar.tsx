import type { ReactElement, ReactNode } from 'react';
import type { Color, Game, Piece, Player, Position, Rules, Variant } from 'tabiya';
import { formatClock, useClock } from 'tabiya/react';
import { PieceArt } from '../board/piece-art.js';
import { pieceName, sideName } from '../board/speech.js';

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
      {checks !== undefined && <span className="chip">{checks}/3 checks</span>}
      {children}
    </div>
  );
}

interface CapturesProps {
  readonly rules: Rules;
  /** The pieces that one side has taken. */
  readonly pieces: readonly Piece<Variant>[];
}

export function Captures({ rules, pieces }: CapturesProps): ReactElement | null {
  const [first] = pieces;
  if (!first) return null;
  const piles = Object.keys(rules.definition.pieces)
    .map((kind) => ({ kind, count: pieces.filter((piece) => piece.kind === kind).length }))
    .filter(({ count }) => count > 0);
  const spoken = piles.map(({ kind, count }) => `${count} ${pieceName(rules, kind)}${count > 1 ? 's' : ''}`);
  return (
    <span className="captures" role="img" aria-label={`Captured: ${spoken.join(', ')}`}>
      {piles.map(({ kind, count }) => (
        <span key={kind} data-count={count}>
          <PieceArt rules={rules} color={first.color} kind={kind} />
        </span>
      ))}
    </span>
  );
}

const LOW_TIME = 10_000;

interface ClockProps {
  readonly game: Game<Variant>;
  readonly color: Color;
  /** Milliseconds to add to this device's time. */
  readonly offset?: number | undefined;
}

/** It ticks by itself, so nothing around it is rendered again. */
export function Clock({ game, color, offset }: ClockProps): ReactElement | null {
  const time = useClock(game, color, { offset });
  if (time === null) return null;
  return (
    <span
      className="clock"
      role="timer"
      aria-label={`${sideName(color)}’s clock`}
      data-running={game.clock?.runningSince !== null && game.position.turn === color}
      data-low={time < LOW_TIME}
    >
      {formatClock(time)}
    </span>
  );
}
