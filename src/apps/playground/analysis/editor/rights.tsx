import type { ReactElement } from 'react';
import type { Variant } from 'tabiya';
import type { EditorBinding } from 'tabiya/react';
import { sideName } from '../../board/speech.js';

/** What a position has besides its pieces: the turn, and the rights to castle and to take en passant. */
export const Rights = ({ setup, castling, enPassantSquares, set }: EditorBinding<Variant>): ReactElement => (
  <>
    <div className="field-pair">
      <label className="field">
        <span>To move</span>
        <select
          value={setup.turn}
          onChange={({ target }) => set({ turn: target.value === 'white' ? 'white' : 'black' })}
        >
          <option value="white">White</option>
          <option value="black">Black</option>
        </select>
      </label>
      <label className="field">
        <span>En passant</span>
        <select
          aria-label="En passant"
          value={setup.enPassant ?? ''}
          disabled={enPassantSquares.length === 0}
          onChange={({ target }) => set({ enPassant: target.value || null })}
        >
          <option value="">None</option>
          {enPassantSquares.map((square) => (
            <option key={square}>{square}</option>
          ))}
        </select>
      </label>
    </div>
    {castling.length > 0 && (
      <fieldset className="field">
        <legend>Castling</legend>
        <div className="castling">
          {castling.map(({ color, wing, isPossible, isOn, toggle }) => (
            <label key={color + wing} className="check">
              <input type="checkbox" checked={isOn} disabled={!isPossible} onChange={toggle} />
              {sideName(color)} {wing}
            </label>
          ))}
        </div>
      </fieldset>
    )}
  </>
);
