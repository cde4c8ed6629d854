// Morphy against the Duke of Brunswick and Count Isouard, Paris 1858.
const MOVES = `e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7
  O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#`;

module.exports = ({ gameReducer, initialGame }) => {
  const { history, status, result } = MOVES.split(/\s+/).reduce(
    (game, move) => gameReducer(game, { type: 'move', move }),
    initialGame,
  );
  console.log(JSON.stringify({ plies: history.length, last: history.at(-1).san, status, result }));
};
