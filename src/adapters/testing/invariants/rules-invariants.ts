import {
  attacksMatchOracle,
  kingStaysSafe,
  movesDoWhatTheySay,
  movesFollowDefinition,
  movesMatchOracle,
} from './against-oracle.js';
import { answersAgree, singleMoveMatchesList, winsAreNotRuledOut } from './agreement.js';
import { fenRoundTrips, movesRoundTrip } from './notation.js';
import { callsAreIndependent, callsAreReentrant, inputsAreOnlyRead } from './purity.js';

/** What is true of every position of every variant, by name. */
export const rulesInvariants = {
  movesFollowDefinition,
  movesMatchOracle,
  kingStaysSafe,
  attacksMatchOracle,
  movesDoWhatTheySay,
  singleMoveMatchesList,
  answersAgree,
  winsAreNotRuledOut,
  fenRoundTrips,
  movesRoundTrip,
  inputsAreOnlyRead,
  callsAreIndependent,
  callsAreReentrant,
} as const;
