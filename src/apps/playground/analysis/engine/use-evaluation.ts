import { useEffect, useEffectEvent, useState } from 'react';
import { type Position, positionKey, type Rules, type Variant } from 'tabiya';
import type { Analysis } from 'tabiya/machines';
import { lineTo } from 'tabiya/pgn';
import { type AnalyserMachine, createAnalyserMachine, enginePlayer, type GameSoFar } from 'tabiya/players';
import { type Actor, createActor, type SnapshotFrom } from 'xstate';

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

/** What the engine has found in the position on show. While it is off, it has no worker. */
export function useEvaluation(rules: Rules, analysis: Analysis<Variant>, isOn: boolean) {
  const [analyser, setAnalyser] = useState<Actor<AnalyserMachine<Variant>> | null>(null);
  const [state, setState] = useState<SnapshotFrom<AnalyserMachine<Variant>> | null>(null);
  useEffect(() => {
    if (!isOn) return undefined;
    const engine = enginePlayer({ lines: LINE_COUNT, moveTime: MOVE_TIME, patience: 60_000 });
    const actor = createActor(createAnalyserMachine({ rules, engine }));
    actor.subscribe(setState);
    setAnalyser(actor.start());
    return () => {
      actor.stop();
      setAnalyser(null);
      setState(null);
    };
  }, [rules, isOn]);

  // A new position starts a search, and a new comment does not.
  const analyse = useEffectEvent(() => analyser?.send({ type: 'analyse', game: gameOf(analysis, rules) }));
  const fen = rules.toFen(analysis.position);
  useEffect(() => {
    analyser?.send({ type: 'cancel' });
    const timer = setTimeout(() => analyse(), PAUSE);
    return () => clearTimeout(timer);
  }, [fen, analyser]);

  const current = state && isSame(state.context.position, analysis.position) ? state : null;
  return {
    result: current?.context.result ?? null,
    error: state?.context.error ?? null,
    isDone: current?.matches({ running: 'done' }) ?? false,
  };
}
