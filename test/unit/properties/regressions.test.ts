import { checkers, initialPosition, parseFen, play, toPosition, unwrap } from 'tabiya';
import { chess960, threeCheck } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

// Faults that the properties have found, each pinned to its smallest case.

/** A copy in which reading any field first runs `interrupt`. */
const withGetters = (value, interrupt) => new Proxy({ ...value }, { get: (target, key) => interrupt() && target[key] });

describe('a getter that calls the library', () => {
  const bareKings = unwrap(parseFen('8/8/8/8/8/8/4K3/k7 w - - 0 1'));
  const interrupt = () => checkers(initialPosition);

  it('does not change the reason for a refusal', () => {
    expect(play(bareKings, withGetters({ from: 'e2', to: 'h1' }, interrupt)).left.message).toBe(
      'Ke2-h1 is illegal: the king on e2 cannot move to h1',
    );
  });

  it('does not change what toPosition makes of a setup', () => {
    const position = { ...bareKings, turn: 'black', fullmoves: 70 };
    expect(unwrap(toPosition(withGetters(position, interrupt)))).toEqual(position);
  });

  it("does not swap the position, when it is inside the variant's own state", () => {
    const position = unwrap(threeCheck.parseFen('8/5K1k/8/8/8/8/8/8 b - - 3+3 0 1'));
    const extra = withGetters(position.extra, () => threeCheck.checkers(threeCheck.initialPosition));
    expect(threeCheck.legalMoves({ ...position, extra }).map(threeCheck.toUci)).toEqual(['h7h8', 'h7h6']);
  });

  it('does not change the castling rights that a FEN spells', () => {
    const position = unwrap(chess960.parseFen('2k5/8/8/8/8/8/8/3K1R1R w F - 0 1'));
    const other = unwrap(chess960.parseFen('2k5/8/8/8/8/8/8/3K1R2 w F - 0 1'));
    expect(chess960.toFen(withGetters(position, () => chess960.checkers(other)))).toContain(' w F ');
  });
});
