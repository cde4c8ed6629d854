import { formatTimeControl, type Game, type Variant } from 'tabiya';
import { left, map, right, traverseArray } from '#either';
import type { Outcome } from '../storage/slot.js';

// Players give a clock in minutes plus seconds a move, as in 3+2. The library, like PGN, counts in seconds.

const STAGE = /^(\d+\/)?(\d+(?:\.\d+)?)(s|m|min)?(?:[+|](\d+(?:\.\d+)?)s?)?$/i;

function stageInSeconds(stage: string): Outcome<string> {
  const [, moves = '', time, unit, increment = '0'] = STAGE.exec(stage) ?? [];
  if (time === undefined)
    return left({ message: `“${stage}” is not minutes plus seconds a move, as in 5+3, 30s+0 or 40/90+30:30+30` });
  const milliseconds = Math.round(Number(time) * (unit?.toLowerCase() === 's' ? 1000 : 60_000));
  return right(`${moves}${milliseconds / 1000}+${increment}`);
}

/** A clock as a player types it, in PGN's notation: `3+2` is `180+2`. */
export const readPace = (text: string): Outcome<string> =>
  map((stages: readonly string[]) => stages.join(':'))(
    traverseArray(stageInSeconds)(text.replace(/\s/g, '').replaceAll(',', '.').split(':')),
  );

const stageInMinutes = (stage: string): string =>
  stage.replace(/([\d.]+)(\+.*)?$/, (_, seconds: string, increment = '+0') =>
    Number(seconds) % 60 === 0 ? `${Number(seconds) / 60}${increment}` : `${seconds}s${increment}`,
  );

/** A game's clock as players say it, and as `readPace` reads it. */
export const pace = ({ clock }: Game<Variant>): string =>
  clock === null ? 'No clock' : (formatTimeControl(clock.control)?.split(':').map(stageInMinutes).join(':') ?? 'Timed');
