import fc from 'fast-check';

/** The same cases on every run; set SEED to explore others. */
export const seed = Number(process.env.SEED || 1851);
if (!Number.isSafeInteger(seed)) throw new TypeError(`SEED must be a whole number, not "${process.env.SEED}"`);
fc.configureGlobal({ seed });

/** How many cases a property gets: `quick` on the source, and `full` in `npm run test:properties`, on the build. */
export const cases = ({ quick, full }) => (process.env.FULL_PROPERTIES ? full : quick);

/** Vitest calls this once, before any test. */
export const setup = () => console.log(`Properties run from seed ${seed}. Set SEED to try other cases.`);
