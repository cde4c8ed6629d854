import { useActor } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { type Position, positionKey, type Rules, type Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { lineTo } from 'tabiya/pgn';
import { createAnalyserMachine, enginePlayer, type GameSoFar } from 'tabiya/players';

const LINE_COUNT = 3;

/** Someone who steps through a game quickly starts no search until they pause. */
const PAUSE = 200;
const MOVE_TIME = 5000;

/** The line on show, back to its last null move, past which nothing counts as a repetition. */
function gameOf({ game, node, position }: Analysis<Variant>, rules: Rules): GameSoFar<Variant> {
  const plies = lineTo(game, node, { variants: [rules] });
  const pass = plies.findLastIndex(({ move }) => move === null);
  const history = plies.slice(pass + 1).flatMap(({ move, position: after }) => (move ? { move, position: after } : []));
  return { start: plies[pass]?.position ?? game.start, history, position };
}

const isSame = (a: Position<Variant> | null, b: Position<Variant>): boolean =>
  a !== null && positionKey(a) === positionKey(b);

/** What the engine has found in the position on show. `rules` is read on the first render only. */
export function useEvaluation(rules: Rules, analysis: Analysis<Variant>) {
  const [machine] = useState(() =>
    createAnalyserMachine({
      rules,
      engine: enginePlayer({ lines: LINE_COUNT, moveTime: MOVE_TIME, patience: 60_000 }),
    }),
  );
  const [state, send] = useActor(machine);
  const analyse = useEffectEvent(() => send({ type: 'analyse', game: gameOf(analysis, rules) }));
  const fen = rules.toFen(analysis.position);

  // A new position starts a search, and a new comment does not.
  useEffect(() => {
    send({ type: 'cancel' });
    const timer = setTimeout(() => analyse(), PAUSE);
    return () => clearTimeout(timer);
  }, [fen, send]);

  const { position, result, error } = state.context;
  const isCurrent = isSame(position, analysis.position);
  return { result: isCurrent ? result : null, error, isDone: isCurrent && state.matches({ running: 'done' }) };
}
