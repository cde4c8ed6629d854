// Nothing here needs Node, so that it runs in a browser too.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Nanoseconds per call, over at least `ms`. */
export const sample = (run, ms) => {
  const start = performance.now();
  let calls = 0;
  do {
    run();
    calls++;
  } while (performance.now() - start < ms);
  return ((performance.now() - start) * 1e6) / calls;
};

/** Nanoseconds per call: the median of five rounds, after one to warm up. */
export const timeOf = (run, ms = 20) => {
  sample(run, 5 * ms);
  return median(Array.from({ length: 5 }, () => sample(run, ms)));
};
