import fc from 'fast-check';
import { positionKey, toFen } from 'tabiya';
import { arbitraryGame } from 'tabiya/testing';
import { standard } from 'tabiya/variants';
import { askChessJs, askChessops, askTabiya } from './peers.js';

const BATCH = 500;
/** The rare case that a game was steered to is near its end. */
const LAST_PLIES = 12;

/** Distinct positions, for ever. */
function* positionsFrom(seed) {
  const games = arbitraryGame(standard, { maxPlies: 120, policy: 'fide' });
  const seen = new Set();
  for (let batch = 0; ; batch++) {
    for (const { start, history } of fc.sample(games, { numRuns: BATCH, seed: seed * 1_000_000 + batch })) {
      for (const position of [start, ...history.map((ply) => ply.position)].slice(-LAST_PLIES)) {
        const key = positionKey(position);
        if (!seen.has(key)) yield position;
        seen.add(key);
      }
    }
  }
}

/** The name of a difference that docs/verification.md explains, if this is one. */
function knownDifference(field, ours, theirs) {
  if (field === 'status' && ours.reason === 'dead-position' && ['active', 'check'].includes(theirs.status)) {
    return 'a dead position with mating material';
  }
  const capped = ours[field].replace(/ (\d+)( \d+(?:,|$))/g, (_, clock, rest) => ` ${Math.min(clock, 150)}${rest}`);
  return capped === theirs[field] ? 'a halfmove clock above 150' : null;
}

/** The move for chess.js to play: a special one whenever there is one, and otherwise any in one position of eight. */
function moveToPlay({ moves }, index) {
  const special = moves.filter(({ move, castling, enPassant }) => castling || enPassant || move.promotion);
  if (special.length > 0) return special[index % special.length];
  return index % 8 === 0 ? moves[(index / 8) % moves.length] : undefined;
}

const featuresOf = ({ status, reason, moves }) =>
  Object.entries({
    [reason ?? status]: true,
    'with castling': moves.some(({ castling }) => castling),
    'with en passant': moves.some(({ enPassant }) => enPassant),
    'with promotion': moves.some(({ move }) => move.promotion),
  }).flatMap(([name, holds]) => (holds ? name : []));

/** Compares moves, SAN, FEN and status with chessops and chess.js. Returns the differences that nothing explains. */
export function verifyPositions({ positions: wanted, seed }, log) {
  const faults = [];
  const tally = {};
  const examples = {};
  const count = (name, by = 1) => {
    tally[name] = (tally[name] ?? 0) + by;
  };
  const positions = positionsFrom(seed);
  for (let index = 1; index <= wanted; index++) {
    const ours = askTabiya(positions.next().value);
    const played = moveToPlay(ours, index);
    ours.fenAfter = played && toFen(played.position);
    const peers = { chessops: () => askChessops(ours.fen), 'chess.js': () => askChessJs(ours.fen, played?.move) };
    for (const [peer, ask] of Object.entries(peers)) {
      try {
        const theirs = ask();
        for (const field of Object.keys(theirs).filter((name) => theirs[name] !== ours[name])) {
          const known = knownDifference(field, ours, theirs);
          if (!known) faults.push(`${ours.fen}: ${field}\n  tabiya: ${ours[field]}\n  ${peer}: ${theirs[field]}`);
          else {
            count(`known difference from ${peer}: ${known}`);
            examples[known] ??= ours.fen;
          }
        }
      } catch (error) {
        faults.push(`${ours.fen}: ${peer} throws ${error.message}`);
      }
    }
    count('moves', ours.moves.length);
    for (const feature of featuresOf(ours)) count(feature);
    if (index % 50_000 === 0 || index === wanted) log(`${index} positions, ${faults.length} unexplained differences`);
  }
  for (const [name, times] of Object.entries(tally).sort()) log(`  ${name}: ${times}`);
  for (const [known, fen] of Object.entries(examples)) log(`  ${known}, such as ${fen}`);
  return faults;
}
