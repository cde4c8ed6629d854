import type { Rules } from '../../../core/rules/rules.js';
import { standard } from '../../../core/rules/standard.js';
import { unwrap } from '../../../core/values/errors.js';
import { deepFreeze } from '../../../core/values/immutable.js';
import { opposite, type Position, type Variant } from '../../../core/values/position.js';
import { chess960 } from '../../../core/variants/chess960.js';
import { ensureSame, jsonCopy, ofPositions, type PositionInvariant } from './invariant.js';

/** Passes each object that a question hands to the library. */
type Disguise = <A extends object>(argument: A) => A;
type Question = (as: Disguise) => unknown;

const plain: Disguise = (argument) => argument;

/** A call of each function of the rules, with a legal and an illegal move for those that take one. */
function questionsAbout(rules: Rules, position: Position<Variant>): [string, Question][] {
  const moves = rules.legalMoves(position);
  const square = rules.squares[Math.max(0, position.board.search(position.turn === 'white' ? /[A-Z]/ : /[a-z]/))]!;
  const illegal = { from: square, to: rules.squares.at(-1)! };
  const move = moves[position.halfmoves % moves.length] ?? illegal;
  const fen = rules.toFen(position);
  return Object.entries({
    legalMoves: (as) => rules.legalMoves(as(position)),
    play: (as) => rules.play(as(position), as(move)),
    'play, refusing': (as) => rules.play(as(position), as(illegal)),
    describeMove: (as) => rules.describeMove(as(position), as(move)),
    toSan: (as) => rules.toSan(as(position), as(move), as({ figurines: false })),
    parseUci: (as) => rules.parseUci(as(position), rules.toUci(move)),
    needsPromotion: (as) => rules.needsPromotion(as(position), as(move)),
    toFen: (as) => rules.toFen(as(position), as({ castling: 'shredder', lastMove: move })),
    parseFen: () => rules.parseFen(fen),
    perft: (as) => rules.perft(as(position), 1),
    status: (as) => rules.status(as(position)),
    isUnwinnable: (as) => rules.isUnwinnable(as(position), position.turn, as({ effort: 'quick' })),
    legalTargets: (as) => rules.legalTargets(as(position)),
    premoveTargets: (as) => rules.premoveTargets(as(position), square),
    pieceTargets: (as) => rules.pieceTargets(as(position), square),
    attackers: (as) => rules.attackers(as(position), square, opposite(position.turn)),
    xrays: (as) => rules.xrays(as(position), square, opposite(position.turn)),
    checkers: (as) => rules.checkers(as(position)),
    pins: (as) => rules.pins(as(position)),
    toAscii: (as) => rules.toAscii(as(position), as({ orientation: 'black' })),
    putPiece: (as) =>
      rules.putPiece(as(position), square, as({ color: 'white', kind: Object.keys(rules.definition.pieces)[0]! })),
    removePiece: (as) => rules.removePiece(as(position), square),
    toPosition: (as) => rules.toPosition(as(position)),
  } satisfies Record<string, Question>);
}

/** A copy in which `onRead` runs before every read, at any depth, and which throws when it is written to. */
function watched<A extends object>(argument: A, onRead: () => void): A {
  const refuse = (): never => {
    throw new Error('An argument was written to or frozen');
  };
  const watch = <B>(value: B): B =>
    typeof value !== 'object' || !value
      ? value
      : new Proxy(value, {
          get(target, key) {
            onRead();
            return watch(Reflect.get(target, key));
          },
          set: refuse,
          defineProperty: refuse,
          deleteProperty: refuse,
          preventExtensions: refuse,
        });
  return watch(jsonCopy(argument));
}

export const inputsAreOnlyRead: PositionInvariant = /* @__PURE__ */ ofPositions(
  'arguments are never written, frozen and JSON copies behave the same, and answers are plain JSON',
  [],
  (rules, position) => {
    const disguises: Record<string, Disguise> = {
      'a JSON copy': jsonCopy,
      'a frozen copy': (argument) => deepFreeze(jsonCopy(argument)),
      'a read-only proxy': (argument) => watched(argument, () => {}),
    };
    for (const [name, ask] of questionsAbout(rules, position)) {
      const expected = jsonCopy(ask(plain));
      for (const [copy, as] of Object.entries(disguises)) ensureSame(`${name} of ${copy}`, ask(as), expected);
    }
  },
);

/** Calls that leave the working board in as many different states as they can. */
function interruptionsOf(rules: Rules, position: Position<Variant>): Record<string, () => unknown> {
  const { initialPosition: start, squares } = rules;
  const [move] = rules.legalMoves(position);
  const next = move ? unwrap(rules.play(position, move)) : start;
  return {
    'another position': () => [rules.legalMoves(start), rules.status(next)],
    'a move': () => move && rules.describeMove(position, move),
    'a search': () => rules.perft(position, 2),
    'the other turn': () => rules.toPosition({ ...position, turn: opposite(position.turn), castling: '' }),
    'another variant': () => [standard, chess960].map((other: Rules) => other.play(other.initialPosition, 'e4')),
    'a refused move': () => rules.play(next, { from: squares[0]!, to: squares[1]! }),
    'a refused FEN': () => rules.parseFen(rules.toFen(start).replace(/[A-Z](?=\S* )/, '?')),
    'a refused position': () => rules.play({ ...start, board: `${start.board.slice(0, -1)}?` }, 'a3'),
  };
}

export const callsAreIndependent: PositionInvariant = /* @__PURE__ */ ofPositions(
  'no answer depends on the call that came before it',
  [],
  (rules, position) => {
    const interruptions = Object.entries(interruptionsOf(rules, position));
    for (const [name, ask] of questionsAbout(rules, position)) {
      const answer = ask(plain);
      const expected = jsonCopy(answer);
      for (const [interruption, interrupt] of interruptions) {
        interrupt();
        ensureSame(`${name} after ${interruption}`, ask(plain), expected);
      }
      ensureSame(`An earlier answer of ${name}`, answer, expected);
    }
  },
);

export const callsAreReentrant: PositionInvariant = /* @__PURE__ */ ofPositions(
  'no answer changes when a getter on an argument calls the library',
  [],
  (rules, position) => {
    const interrupt = (): unknown => rules.checkers(rules.initialPosition);
    for (const [name, ask] of questionsAbout(rules, position)) {
      ensureSame(
        `${name} with getters`,
        ask((argument) => watched(argument, interrupt)),
        ask(plain),
      );
    }
  },
);
