import { opposite, toUci, unwrap } from 'tabiya';
import { search } from 'tabiya/engine';
import { createGameKit } from 'tabiya/machines';
import { antichess, defineVariant, racingKings, standard, threeCheck } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { jsonCopy, playedIn } from '../../support/games.js';
import { positionAfter } from '../../support/variant-games.js';

const extend = ({ definition }, rules) => unwrap(defineVariant({ ...definition, name: 'custom', ...rules }));

const queenLost = ({ board, turn }) =>
  board.includes(turn === 'white' ? 'Q' : 'q') ? null : { winner: opposite(turn), reason: 'taking-the-queen' };

const noChecks = {
  reason: 'checks are forbidden',
  filter: (position, moves, rules) => moves.filter((move) => !unwrap(rules.describeMove(position, move)).check),
};

describe("a user's ending", () => {
  it('ends positions and games', () => {
    const rules = extend(standard, { ending: queenLost });
    const game = playedIn(createGameKit(rules), {}, 'e4 d5 Qg4 Bxg4');
    expect(game).toMatchObject({ status: 'variantEnd', reason: 'taking-the-queen', result: '0-1' });
    expect(game.history.at(-1).san).toBe('Bxg4#');
    expect(rules.legalMoves(game.position)).toEqual([]);
  });

  it('is found by the engine', () => {
    const rules = extend(standard, { ending: queenLost });
    const game = unwrap(createGameKit(rules).newGame({ fen: 'q3k3/8/8/1N6/8/8/8/3QK3 w - - 0 1' }));
    expect(search(game, { rules, depth: 4 })).toMatchObject({ mate: 2 });
  });

  it('rules out a draw by insufficient material', () => {
    const rules = extend(threeCheck, { ending: () => null });
    expect(rules.status(positionAfter(rules, 'k7/8/8/8/8/8/8/K7 w - -'))).toBe('active');
  });

  it('joins the endings of the variant that it extends, and is replaced in turn', () => {
    const fen = '3qk3/8/8/8/8/8/8/3QK3 w - - 1+3 0 1';
    const first = extend(threeCheck, {
      ending: ({ fullmoves }) => (fullmoves > 1 ? { winner: null, reason: 'time' } : null),
    });
    const second = extend(first, { ending: () => null });
    const reasons = (rules) =>
      ['Qe2', 'Qc1 Qc8'].map((moves) => rules.outcome(positionAfter(rules, fen, moves))?.reason);
    expect(reasons(first)).toEqual(['three-checks', 'time']);
    expect(reasons(extend(first, {}))).toEqual(['three-checks', 'time']);
    expect(reasons(second)).toEqual(['three-checks', undefined]);
  });
});

describe("a user's restriction", () => {
  it('can say what a built-in rule says', () => {
    const { hooks: _, ...data } = racingKings.definition;
    const rules = extend({ definition: data }, { restriction: noChecks });
    expect(rules.perft(rules.initialPosition, 3)).toBe(11_264);
    expect(rules.play(rules.initialPosition, 'Nc3').left).toMatchObject({
      reason: 'variant-rule',
      message: 'Nc3 is illegal: checks are forbidden',
    });
  });

  it('sees only what the built-in restriction leaves', () => {
    const rules = extend(antichess, {
      restriction: { reason: 'it is not first', filter: (_, moves) => moves.slice(0, 1) },
    });
    expect(rules.legalMoves(positionAfter(rules, '8/8/8/3p4/4P3/8/8/8 w - -')).map(toUci)).toEqual(['e4d5']);
  });

  it('cannot add or repeat moves', () => {
    const filter = () => [
      { from: 'e2', to: 'e4' },
      { from: 'e2', to: 'e4' },
      { from: 'e2', to: 'e5' },
    ];
    const rules = extend(standard, { restriction: { reason: 'no', filter } });
    expect(rules.legalMoves(rules.initialPosition).map(toUci)).toEqual(['e2e4']);
  });

  it('takes away the en passant square with the capture', () => {
    const filter = ({ enPassant }, moves) => moves.filter(({ to }) => to !== enPassant);
    const rules = extend(standard, { restriction: { reason: 'no', filter } });
    expect(positionAfter(rules, null, 'e4 a6 e5 d5').enPassant).toBeNull();
  });

  it('leaves the promotions that it allows on offer', () => {
    const rules = extend(standard, { restriction: noChecks });
    const position = positionAfter(rules, '7k/P7/8/8/8/8/8/K7 w - -');
    expect(rules.play(position, 'a8').left).toMatchObject({ kind: 'promotion-required', choices: ['b', 'n'] });
    expect(rules.play(position, 'a8=Q').left.message).toBe('a8=Q is illegal: checks are forbidden');
    expect(unwrap(rules.toSan(position, 'a7a8n'))).toBe('a8=N');
  });
});

describe("a user's function", () => {
  const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -';

  it('may call its own variant, on any position', () => {
    const meddle = (position) => {
      rules.legalMoves(position);
      unwrap(rules.play(rules.initialPosition, 'e4'));
      return rules.status(position);
    };
    const rules = extend(standard, {
      ending: (position) => meddle(position) && null,
      restriction: { reason: 'never', filter: (position, moves) => meddle(position) && moves },
    });
    expect(rules.perft(positionAfter(rules, KIWIPETE), 2)).toBe(2039);
    expect(rules.toFen(positionAfter(rules, KIWIPETE, 'a4 bxa3'))).toBe(
      standard.toFen(positionAfter(standard, KIWIPETE, 'a4 bxa3')),
    );
  });

  it('gets plain values, which it may change without harm', () => {
    const filter = (position, moves) => {
      expect(jsonCopy([position, moves])).toStrictEqual([position, moves]);
      position.board = '';
      return moves.splice(0).reverse();
    };
    const rules = extend(standard, { restriction: { reason: 'never', filter } });
    expect(rules.perft(rules.initialPosition, 2)).toBe(400);
  });

  it('may throw, and leaves the variant as it was', () => {
    const ending = (position) => {
      if (position.board[36] === 'P') throw new Error('e4');
      return queenLost(position);
    };
    const rules = extend(standard, { ending });
    expect(() => rules.perft(rules.initialPosition, 3)).toThrow('e4');
    expect(rules.legalMoves(rules.initialPosition)).toHaveLength(20);
    expect(rules.status(positionAfter(rules, null, 'e3 d5 Qg4 Bxg4'))).toBe('variantEnd');
  });

  it.each([
    { ending: () => true },
    { ending: () => ({ winner: 'w', reason: 'luck' }) },
    { restriction: { reason: 'no', filter: () => true } },
  ])('gets a TypeError for an answer of the wrong shape (case %#)', (custom) => {
    const rules = extend(standard, custom);
    expect(() => rules.legalMoves(rules.initialPosition)).toThrow(/^A variant's \w+ must return/);
  });
});
