import { search } from '../../core/engine/search.js';
import type { Rules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';

/** How many milliseconds a request may have to wait behind a practice move. */
const SLICE = 4;
const SLICES = 150;

/**
 * Has the engine play itself for a moment, since it is many times slower until the JIT has compiled it. The thread
 * hears its messages between moves. It uses no memory, so no later result depends on how far it got. Nor should it:
 * V8 discards code that has only ever seen one set of tables as soon as a second is made.
 *
 * @returns A function that ends it.
 */
export function warmUp(rules: Rules): () => void {
  const options = { rules, nodes: 5000, moveTime: SLICE, now: () => performance.now() };
  let position = rules.initialPosition;
  let slicesLeft = SLICES;
  const practise = (): void => {
    try {
      const { move } = search(position, options);
      position = move ? unwrap(rules.play(position, move)) : rules.initialPosition;
      if (--slicesLeft > 0) timer = setTimeout(practise);
    } catch {
      // A fault in a variant's hook is reported by the real search that meets it, if one does.
    }
  };
  let timer = setTimeout(practise);
  return () => clearTimeout(timer);
}
