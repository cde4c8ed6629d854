const { produce } = require('immer');

/** Calls into each part of the library, so that one toolchain's results can be held against another's. */
module.exports = (entries) => {
  const { initialPosition, play, toFen, unwrap } = entries.tabiya;
  const { gameReducer, initialGame } = entries['tabiya/machines'];
  const { parsePgn, toPgn } = entries['tabiya/pgn'];
  const { allVariants, defineVariant, atomic } = entries['tabiya/variants'];
  const { search } = entries['tabiya/engine'];
  const { findOpening } = entries['tabiya/openings'];
  const gameOf = (moves) =>
    moves.split(' ').reduce((game, move) => gameReducer(game, { type: 'move', move }), initialGame);
  const homeMade = unwrap(defineVariant({ ...atomic.definition, name: 'homeMade' }));
  let fromDraft;
  produce(gameOf('e4'), (draft) => {
    fromDraft = gameReducer(draft, { type: 'move', move: 'e5' });
  });
  return {
    // The draft is revoked by now, so this throws if any of it was kept.
    fromDraft: fromDraft.history.map(({ san }) => san),
    exports: Object.fromEntries(Object.entries(entries).map(([name, entry]) => [name, Object.keys(entry).sort()])),
    fen: toFen(unwrap(play(initialPosition, 'e4'))),
    refusal: play(initialPosition, 'Bc4').left.message,
    mate: gameOf('f3 e5 g4 Qh4#').status,
    pgn: toPgn(parsePgn('[White "Réti ♞"]\n\n1. Nf3 {[%clk 0:03:00] Hypermodern 🙂} d5 (1... c5!) *')[0]),
    moves: [...allVariants, homeMade].map((rules) => rules.legalMoves(rules.initialPosition).length),
    best: search(gameOf('f3 e5 g4').position, { depth: 3 }).move,
    opening: findOpening(gameOf('e4 c5').position),
  };
};
