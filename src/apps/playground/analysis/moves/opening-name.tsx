import type { ReactElement } from 'react';
import type { Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { findOpening } from 'tabiya/openings';
import { lineTo } from 'tabiya/pgn';

/** The last named position on the way to the one on show. For standard chess. */
export default function OpeningName({ analysis }: { readonly analysis: Analysis<Variant> }): ReactElement | null {
  const { game, node } = analysis;
  const opening = findOpening({ start: game.start, history: lineTo(game, node) });
  return (
    opening && (
      <>
        <span className="chip">{opening.eco}</span> <span title={opening.name}>{opening.name}</span>
      </>
    )
  );
}
