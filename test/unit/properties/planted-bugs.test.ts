import fc from 'fast-check';
import { toUci } from 'tabiya';
import { checkVariant, createOracle, gameInvariants, rulesInvariants } from 'tabiya/testing';
import { atomic, gardner, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

// A property that cannot fail proves nothing, so each invariant is shown a faulty copy of the rules.

const oracle = createOracle(standard.definition);
const right = (value) => ({ _tag: 'Right', right: value });
const edited = (result, edit) => (result.right ? right(edit(result.right)) : result);
const unsafeMoves = (position) => oracle.moves(position).filter(({ isLegal }) => !isLegal);

let lastAsked;

const BUGS = {
  movesFollowDefinition: {
    legalMoves: (position) => standard.legalMoves(position).flatMap((move) => (move.promotion ? [move, move] : move)),
  },
  movesMatchOracle: {
    legalMoves: (position) => standard.legalMoves(position).filter(({ to }) => to !== position.enPassant),
  },
  kingStaysSafe: {
    legalMoves: (position) => oracle.moves(position).map(({ move }) => move),
    play(position, move) {
      const unsafe = unsafeMoves(position).find((each) => toUci(each.move) === toUci(move));
      return unsafe ? right(unsafe.position) : standard.play(position, move);
    },
  },
  attacksMatchOracle: { attackers: (...given) => standard.attackers(...given).slice(0, 1) },
  movesDoWhatTheySay: {
    describeMove: (position, move) =>
      edited(standard.describeMove(position, move), (details) => ({
        ...details,
        position: { ...details.position, castling: position.castling },
      })),
  },
  singleMoveMatchesList: {
    play: (position, move) => (move.from && move.from === move.to ? right(position) : standard.play(position, move)),
  },
  answersAgree: { status: (position) => standard.status(position).replace('stalemate', 'draw') },
  refusalsAreTrue: {
    play: (...given) => {
      const played = standard.play(...given);
      return played.left?.reason === 'blocked'
        ? { ...played, left: { ...played.left, reason: 'unreachable' } }
        : played;
    },
  },
  winsAreNotRuledOut: { isUnwinnable: ({ board }) => !/q/i.test(board) },
  fenRoundTrips: { toFen: (position) => standard.toFen({ ...position, enPassant: null }) },
  movesRoundTrip: { toSan: (...given) => edited(standard.toSan(...given), (san) => san.replace(/=./, '=Q')) },
  inputsAreOnlyRead: { status: (position) => standard.status(Object.assign(position, { seen: true })) },
  callsAreIndependent: {
    perft(position, depth) {
      lastAsked = depth;
      return standard.perft(position, depth);
    },
    checkers: (position) => (lastAsked === 2 ? ['a1'] : standard.checkers(position)),
    legalMoves(position) {
      lastAsked = 0;
      return standard.legalMoves(position);
    },
  },
  callsAreReentrant: {
    checkers(position) {
      lastAsked = position;
      return standard.checkers(position);
    },
    pins(position) {
      lastAsked = position;
      return position.turn && [{ pinned: lastAsked.board }];
    },
  },
  driversAgree: {
    describeMove: (...given) =>
      edited(standard.describeMove(...given), (details) => ({ ...details, san: `${lastAsked++}` })),
  },
  statusFitsBoard: { checkers: () => [] },
  undoReversesPlay: { checkers: () => (lastAsked++ % 3 ? [] : ['a1']) },
  savesRoundTrip: { toFen: (position) => standard.toFen({ ...position, halfmoves: position.halfmoves + 1 }) },
  gamesAreOnlyRead: { describeMove: (position, move) => standard.describeMove(Object.freeze(position), move) },
  piecesAreTracked: {
    describeMove: (...given) =>
      edited(standard.describeMove(...given), (details) => ({
        ...details,
        position: { ...details.position, board: details.position.board.replace('.', 'b') },
      })),
  },
};

describe('each invariant', () => {
  it.each(Object.entries({ ...rulesInvariants, ...gameInvariants }))(
    '%s finds the bug planted for it',
    (name, invariant) => {
      lastAsked = 0;
      const faulty = { ...standard, ...BUGS[name] };
      const run = fc.check(invariant.property(faulty, { maxPlies: 12 }), { numRuns: 300, endOnFailure: true });
      expect(run.errorInstance?.message).toMatch(/: |cannot win|not extensible/);
    },
  );
});

describe('checkVariant', () => {
  const quick = { numRuns: 2, maxPlies: 6 };

  it('checks every invariant of a variant that is all data', () => {
    const passed = Object.keys({ ...rulesInvariants, ...gameInvariants });
    expect(checkVariant(gardner, quick)).toEqual({ passed, skipped: [] });
  });

  it("names the invariants that a variant's hooks overrule", () => {
    expect(checkVariant(atomic, quick).skipped).toEqual(['movesMatchOracle', 'kingStaysSafe', 'movesDoWhatTheySay']);
  });

  it('throws with the claim, the cause and the smallest position', () => {
    const faulty = { ...standard, ...BUGS.movesFollowDefinition };
    expect(() => checkVariant(faulty)).toThrow(
      /standard breaks movesFollowDefinition[\s\S]*\[FEN "[\s\S]*Listed twice/,
    );
  });

  it('refuses to check nothing', () => {
    expect(() => checkVariant(standard, { numRuns: 0 })).toThrow('numRuns must be a whole number from 1');
  });
});
